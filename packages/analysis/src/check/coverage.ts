import type { Game } from "@dice/core/runtime";
import { showCount } from "../analysis-error";
import { addedTypes } from "../model/added-types";
import { type Issue, listOf } from "./issue";
import type { Probes } from "./requests";
import type { Search } from "./search";

/** How far a search's silence can be trusted. */
export interface Coverage {
  /** Every way to match a rule or reach a result was tried, so what was not found cannot happen. */
  readonly isProof: boolean;
  /** A note for each thing that was not tried in full. */
  readonly gaps: readonly Issue[];
}

/** The config's text, but for the amounts: a variable that is not in it cannot change what happens, only what is paid. */
function decidingText({ config }: Game): string {
  const isAmount = (owner: Record<string, unknown>, key: string): boolean =>
    key === "payout" ||
    key === "cost" ||
    key === "defaultReward" ||
    (key === "params" && /^(grant_reward|add_multiplier)$/.test(String(owner.actionType)));
  return JSON.stringify(config, function (this: Record<string, unknown>, key: string, value: unknown) {
    return isAmount(this, key) ? undefined : value;
  });
}

export function coverageOf(game: Game, search: Search, { open, isCut }: Probes): Coverage {
  const gaps: Issue[] = [];
  let isProof = true;
  function gap(path: string, message: string, decides: boolean): void {
    gaps.push({ severity: "info", code: "incomplete", path, message: `Not everything was searched: ${message}` });
    // An amount that failed at the values tried might succeed at others, and lead to states that were not seen.
    if (decides || search.failures.size > 0) isProof = false;
  }

  for (const [diceSetId, { isWhole }] of search.surveys) {
    const path = game.engine.rulebooks.get(diceSetId)?.set.path ?? "";
    if (!isWhole)
      gap(
        path,
        `the dice of ${JSON.stringify(diceSetId)} fall in too many ways, so a sample of them was played.`,
        true,
      );
  }
  if (search.isSpent)
    gap(
      "",
      `the budget of ${showCount(search.plays)} rolls ended after ${showCount(search.index.states.length)} states.`,
      true,
    );
  if (isCut) gap("luckyCandidates", "there are too many combinations of level and source.", true);
  if (open.length > 0) {
    const text = decidingText(game);
    gap(
      "",
      `formulas read ${listOf(open)}, and only some values were tried.`,
      open.some((variable) => text.includes(variable)),
    );
  }
  for (const [path, decides] of search.sampled)
    gap(path, "a draw here has too many outcomes, so a few, from its lowest to its highest, were tried.", decides);
  const reading = addedTypes(game).filter(({ reads }) => reads?.includes("request") ?? true);
  if (reading.length > 0) gap("", `${listOf(reading.map(({ type }) => type))} may read any part of the request.`, true);
  return { isProof, gaps };
}
