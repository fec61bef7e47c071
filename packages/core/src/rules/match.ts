import type { Scene } from "../model/context";
import type { Matched, Rule, Shortlist } from "../model/rules";
import { matchedOf, NO_MATCH } from "./matched";

/** Makes the shortlist's dice variables ready for formulas. */
export function readShortlist(scene: Scene, { values }: Shortlist): void {
  for (let at = 0; at < values.length; at += 2) scene.values[values[at] ?? 0] = values[at + 1] ?? 0;
}

/** Finishes the matching that the shortlist began. */
export function matchRules(scene: Scene, shortlist: Shortlist): Matched {
  readShortlist(scene, shortlist);
  if (shortlist.settled !== undefined) return shortlist.settled;
  let first = NO_MATCH;
  let several: Rule[] | undefined;
  for (const contender of shortlist.contenders) {
    const { range } = contender;
    if (range !== undefined) {
      const value = scene.values[range.slot] ?? 0;
      if (value < range.low || value > range.high) continue;
    }
    const { rule, test, alone } = contender;
    if (range === undefined) scene.at = rule.path;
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
