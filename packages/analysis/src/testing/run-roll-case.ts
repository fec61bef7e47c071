import type { Game } from "@dice/core";
import { describePick } from "@dice/core/engine";
import { mismatchesOf } from "./mismatches";
import { playCase } from "./play-case";
import { closedReasons, failureReasons, ruleReasons, story } from "./reasons";
import { startOf, strangers } from "./start-state";
import type { RollCase } from "./suite";
import type { Verdict } from "./verdict";

function nameOf({ name, faces, throws = [], choices = [], draws = [] }: RollCase): string {
  const thrown = (faces ? [faces, ...throws] : throws).map((dice) => dice.join(", "));
  const chosen = choices.map((choice) =>
    typeof choice === "string"
      ? choice
      : [choice.choiceId, ...(choice.pick ? [describePick(choice.pick)] : [])].join(" "),
  );
  return name ?? ([...thrown, ...chosen].join("; ") || `draws ${draws.join(", ")}`);
}

/** Plays one case. A round that fails without the case expecting it, or that leaves part of the case unused, does not pass. */
export function runRollCase(game: Game, test: RollCase): Verdict {
  const { expect } = test;
  const start = startOf(game, test.state ?? {}, test.request ?? {});
  const played = playCase(game, start.state, test);
  const mismatches = mismatchesOf(game, expect, played);
  const differs = (name: string): boolean => mismatches.some(({ field }) => field === name);
  const { error, choice } = played.last;
  const reasons = [...start.reasons, ...played.unused];
  // Draws that run out are the case's own mistake, and not the failure that `outcome: error` is after.
  const isExpected = expect.error !== undefined || (expect.outcome === "error" && error?.code !== "random");
  if (mismatches.length > 0 || !isExpected) reasons.push(...failureReasons(game, played));
  if (differs("rules")) reasons.push(...ruleReasons(game, played, expect.rules ?? []));
  else if (differs("rule")) reasons.push(...ruleReasons(game, played, expect.rule ? [expect.rule] : []));
  const closed = expect.options?.filter((id) => !choice?.options.some(({ choiceId }) => choiceId === id)) ?? [];
  reasons.push(...closedReasons(game, choice?.phaseId, closed));
  // No picks are open to a choice that does not exist, so a misspelt one would pass.
  const picking = game.config.phases.flatMap(({ choices = [] }) =>
    choices.flatMap(({ choiceId, pick }) => (pick ? choiceId : [])),
  );
  const stocked = game.program.layout.stocks.map(({ diceSetId }) => diceSetId);
  reasons.push(
    ...strangers("choice with a pick", Object.keys(expect.picks ?? {}), picking),
    ...strangers("counter", Object.keys(expect.counters ?? {}), Object.keys(played.counters)),
    ...strangers("stock", Object.keys(expect.left ?? {}), stocked),
  );
  const passed = mismatches.length + reasons.length === 0;
  return {
    name: nameOf(test),
    passed,
    mismatches,
    reasons: passed ? reasons : [...reasons, ...story(played)],
    ruleIds: played.steps.flatMap(({ matchedRules }) => matchedRules.map(({ ruleId }) => ruleId)),
    choiceIds: played.calls.flatMap(({ steps }) => steps.flatMap(({ choiceId }) => choiceId ?? [])),
  };
}
