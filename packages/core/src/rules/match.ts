import type { Scene } from "../model/context";
import type { Matched, Plan, Rule } from "../model/rules";
import { matchedOf, NO_MATCH } from "./matched";

/** Makes the plan's dice variables ready for formulas. */
export function readPlan(scene: Scene, { values }: Plan): void {
  for (let at = 0; at < values.length; at++) {
    const entry = values[at];
    if (entry !== undefined) scene.values[entry.slot] = entry.value;
  }
}

/** Finishes the matching that the plan began. */
export function matchRules(scene: Scene, plan: Plan): Matched {
  readPlan(scene, plan);
  if (plan.settled !== undefined) return plan.settled;
  let first = NO_MATCH;
  let several: Rule[] | undefined;
  for (const contender of plan.contenders) {
    const { range } = contender;
    if (range !== undefined) {
      const value = scene.values[range.slot] ?? 0;
      if (value < range.low || value > range.high) continue;
    }
    const { rule, test, alone } = contender;
    scene.at = rule.path;
    if (test !== undefined && !test(scene)) continue;
    if (first === NO_MATCH) first = alone;
    else {
      several ??= first.rules.slice();
      several.push(rule);
    }
    if (rule.stops) break;
  }
  return several === undefined ? first : matchedOf(several);
}
