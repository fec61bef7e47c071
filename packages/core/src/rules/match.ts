import type { Turn } from "../turn";
import type { Plan } from "./rulebook";
import { type Matched, matchedOf, type Rule } from "./rules";

export const NO_MATCH: Matched = /* @__PURE__ */ matchedOf([]);

/** The plan of the dice that the turn shows, whose combo has this key. */
export function planOf(turn: Turn, key: number): Plan {
  turn.forgetFacts();
  return turn.rulebook.known(key) ?? turn.rulebook.learn(key, turn);
}

/** Finishes the matching that the plan began, and leaves the dice variables ready for formulas. */
export function match(turn: Turn, { values, settled, contenders }: Plan): Matched {
  for (const { slot, value } of values) turn.values[slot] = value;
  if (settled !== undefined) return settled;
  let first = NO_MATCH;
  let several: Rule[] | undefined;
  for (const contender of contenders) {
    const { range } = contender;
    if (range !== undefined) {
      const value = turn.values[range.slot] ?? 0;
      if (value < range.low || value > range.high) continue;
    }
    const { rule, test, alone } = contender;
    turn.at = rule.path;
    if (test !== undefined && !test(turn)) continue;
    if (first === NO_MATCH) first = alone;
    else {
      several ??= first.rules.slice();
      several.push(rule);
    }
    if (rule.stops) break;
  }
  return several === undefined ? first : matchedOf(several);
}
