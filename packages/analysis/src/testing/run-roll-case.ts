import {
  explainRules,
  type Game,
  type GameState,
  initialState,
  type RollResult,
  resolveFaces,
  roll,
  traceOf,
} from "@dice/core";
import { sortedJson, unknownName } from "@dice/formula";
import { scriptedRandom } from "@dice/random";
import type { RollCase } from "./suite";
import type { Mismatch, Verdict } from "./verdict";

/** An amount of 0 and no amount are the same. */
function paid(amounts: Readonly<Record<string, number>> | undefined): Record<string, number> | undefined {
  return amounts && Object.fromEntries(Object.entries(amounts).filter(([, amount]) => amount !== 0));
}

function mismatchesOf(
  game: Game,
  { counters = {}, trace: traced = {}, ...expected }: RollCase["expect"],
  result: RollResult,
): Mismatch[] {
  const trace = traceOf(game, result);
  const actual: Record<keyof typeof expected, unknown> = {
    outcome: result.outcome,
    faces: result.faces,
    rule: trace.matchedRuleId ?? false,
    rules: result.matchedRules.map(({ ruleId }) => ruleId),
    rewards: paid(result.rewards),
    cost: result.cost?.amount ?? 0,
    popups: result.popups.map(({ popupKey }) => popupKey),
    result: result.slots?.resultKey ?? false,
    slots: result.slots?.slotCount ?? 0,
    mode: result.mode?.modeKey ?? false,
    payout: paid(result.mode?.payout ?? {}),
    fallback: trace.luckyDiceFallbackType ?? false,
    error: result.error?.code,
  };
  function compare(prefix: string, wanted: object, found: object): Mismatch[] {
    const values = new Map<string, unknown>(Object.entries(found));
    const differing = Object.entries(wanted).filter(
      ([field, value]) =>
        value !== undefined && (!values.has(field) || sortedJson(value) !== sortedJson(values.get(field))),
    );
    return differing.map(([field, value]) => ({ field: prefix + field, expected: value, actual: values.get(field) }));
  }
  return [
    ...compare("", { ...expected, rewards: paid(expected.rewards), payout: paid(expected.payout) }, actual),
    ...compare("counters.", counters, result.state.counters ?? {}),
    ...compare("trace.", traced, trace),
  ];
}

/** Why the expected rules lost, and why the ones that were not expected won. */
function ruleReasons(game: Game, { rule, rules }: RollCase["expect"], result: RollResult): string[] {
  const wanted = rules ?? (rule ? [rule] : []);
  const verdicts = explainRules(game, result);
  const ruleIds = game.config.rules.map(({ ruleId }) => ruleId);
  const unknown = wanted
    .filter((id) => !ruleIds.includes(id))
    .map((id) => unknownName("rule", id, ruleIds, "").message);
  const surprises = verdicts.filter(({ ruleId, status }) => wanted.includes(ruleId) !== (status === "matched"));
  return [
    ...unknown,
    ...surprises.map(({ ruleId, status, reason }) => `${ruleId} ${status === "matched" ? "won" : "lost"}. ${reason}`),
  ];
}

/** A new player's state, with the case's fields laid over it; and a reason for each name that the game lacks. */
function stateOf(
  game: Game,
  { counters = {}, ...fields }: NonNullable<RollCase["state"]>,
): { state: GameState; reasons: string[] } {
  const fresh = initialState(game);
  const strangers = (kind: string, given: object, known: object): string[] =>
    Object.keys(given).flatMap((name) =>
      Object.hasOwn(known, name) ? [] : [unknownName(kind, name, Object.keys(known), "").message],
    );
  const reasons = [...strangers("state field", fields, fresh), ...strangers("counter", counters, fresh.counters)];
  return { state: { ...fresh, ...fields, counters: { ...fresh.counters, ...counters } }, reasons };
}

/** Plays one case. A roll that fails without the case expecting it, or that leaves draws unused, does not pass. */
export function runRollCase(
  game: Game,
  { name, faces, draws = [], request = {}, state: given = {}, expect }: RollCase,
): Verdict {
  const { state, reasons } = stateOf(game, given);
  const random = scriptedRandom(draws);
  const result = faces ? resolveFaces(game, state, request, faces, random) : roll(game, state, request, random);
  const mismatches = mismatchesOf(game, expect, result);
  const { error } = result;
  // Draws that run out are the case's own mistake, and not the failure that `outcome: error` is after.
  const isExpected = expect.error !== undefined || (expect.outcome === "error" && error?.code !== "random");
  if (error && (mismatches.length > 0 || !isExpected)) {
    reasons.push(`The roll failed at ${error.path}: ${error.message}`);
  }
  if (!error && random.remaining() > 0)
    reasons.push(`The roll used only ${draws.length - random.remaining()} of the ${draws.length} draws.`);
  if (mismatches.some(({ field }) => field === "rule" || field === "rules"))
    reasons.push(...ruleReasons(game, expect, result));
  return {
    name: name ?? (faces ? faces.join(", ") : `draws ${draws.join(", ")}`),
    passed: mismatches.length + reasons.length === 0,
    mismatches,
    reasons,
    ruleIds: result.matchedRules.map(({ ruleId }) => ruleId),
  };
}
