import type { Game } from "@dice/core/runtime";
import { showCount } from "../basics/analysis-error";
import { listOf } from "../basics/format";
import { addedTypes } from "../graph/added-types";
import { amountTest } from "./amounts";
import type { Issue } from "./issue";
import type { Probes } from "./requests";
import type { Search } from "./search";

/** How far a search's silence can be trusted. */
export interface Coverage {
  /** Every way to match a rule or reach a result was tried, so what was not found cannot happen. */
  readonly isProof: boolean;
  /** A note for each thing that was not tried in full. */
  readonly gaps: readonly Issue[];
}

export function coverageOf(game: Game, search: Search, { open, isCut }: Probes): Coverage {
  const gaps: Issue[] = [];
  const isAmount = amountTest(game);
  let isProof = true;
  function gap(path: string, message: string, decides: boolean): void {
    gaps.push({ severity: "info", code: "incomplete", path, message: `Not everything was searched: ${message}` });
    // An amount that failed at the values tried might succeed at others, and lead to states that were not seen.
    if (decides || search.failures.size > 0) isProof = false;
  }

  const sampled = Array.from(search.surveys).flatMap(([{ set }, { isWhole }]) => (isWhole ? [] : set));
  for (const { diceSetId, path } of new Set(sampled))
    gap(path, `the dice of ${JSON.stringify(diceSetId)} fall in too many ways, so a sample of them was played.`, true);
  if (search.isSpent)
    gap(
      "",
      `the search ended at its limit, after ${showCount(search.plays)} steps and ${showCount(search.explorer.positions.size)} positions.`,
      true,
    );
  if (isCut) gap("luckyCandidates", "there are too many combinations of level and source.", true);
  if (open.length > 0)
    gap(
      "",
      `formulas read ${listOf(open)}, and only some values were tried.`,
      !game.program.requestReaders.every(isAmount),
    );
  for (const path of search.draws.sampled)
    gap(
      path,
      "a draw here has too many outcomes, so a few, from its lowest to its highest, were tried.",
      !isAmount(path),
    );
  const reading = addedTypes(game).filter(({ reads }) => reads?.includes("request") ?? true);
  if (reading.length > 0) gap("", `${listOf(reading.map(({ type }) => type))} may read any part of the request.`, true);
  return { isProof, gaps };
}
