import { describeRule, type Game } from "@dice/core";
import type { Face, Rule } from "@dice/core/engine";
import { firstEvent, NO_MATCH_EVENT } from "../model/events";
import type { Example } from "../model/example";
import { showDice } from "../model/hands";
import { type Issue, listOf } from "./issue";
import type { Search } from "./search";
import { eclipsesOf } from "./survey";

function hiddenText(hiders: Iterable<Rule>): string {
  return `whenever it would match, ${listOf(Array.from(hiders, ({ match }) => match.ruleId))} has matched first and stopped the matching`;
}

/** Rules that never win. The dice alone prove it for a rule that is in no plan; for the rest, a whole search does. */
export function ruleFindings(game: Game, search: Search, isProof: boolean): Issue[] {
  const { trial, surveys, examples, contests } = search;
  const firstRule = firstEvent(trial.names, "rules");
  const unseen = game.program.rules
    .filter(({ index }) => !examples.has(firstRule + index))
    .sort((a, b) => a.index - b.index);
  if (unseen.length === 0) return [];
  const plain = examples.values().next().value;
  const request = plain?.request ?? {};

  const contending = new Set<Rule>();
  for (const [diceSetId, { hands }] of surveys) {
    trial.ask({ ...request, diceSetId });
    for (const { shown, plan } of hands)
      for (const { rule } of showDice(trial, shown, plan).contenders) contending.add(rule);
  }
  const ruledOut = new Set(
    unseen.filter(
      (rule) => !contending.has(rule) && rule.diceSets.every(({ diceSetId }) => surveys.get(diceSetId)?.isWhole),
    ),
  );
  const eclipses = new Map<Rule, { by: Set<Rule>; example: Example }>();
  for (const diceSetId of surveys.keys()) {
    trial.ask({ ...request, diceSetId });
    const played = new Map<Face[], Example>();
    for (const [rule, { shown, by }] of eclipsesOf(trial, Array.from(ruledOut))) {
      const example =
        played.get(shown) ?? search.exampleWith(shown, surveys.size > 1 ? { ...request, diceSetId } : request);
      played.set(shown, example);
      eclipses.set(rule, { by: new Set([...(eclipses.get(rule)?.by ?? []), ...by]), example });
    }
  }

  return unseen.map((rule): Issue => {
    const { path } = rule;
    const name = JSON.stringify(rule.match.ruleId);
    const needs = `It needs ${describeRule(game, rule.config)}`;
    const [eclipse, contest] = [eclipses.get(rule), contests[rule.index]];
    const hiders = eclipse?.by ?? contest?.hiddenBy ?? new Set();
    const example = eclipse?.example ?? contest?.example ?? plain;
    if (!ruledOut.has(rule) && !isProof) {
      const cause = hiders.size > 0 ? `In those, ${hiddenText(hiders)}.` : `${needs}.`;
      return {
        severity: "warning",
        code: "rule-not-seen",
        path,
        message: `The rule ${name} won in none of the rolls that were searched. ${cause}`,
        example,
      };
    }
    if (hiders.size > 0)
      return {
        severity: "error",
        code: "rule-hidden",
        path,
        message: `The rule ${name} never wins: ${hiddenText(hiders)}.`,
        example,
      };
    const lack = ruledOut.has(rule)
      ? "no roll of its dice shows"
      : "is not so in any roll that gets as far as asking it";
    return {
      severity: "error",
      code: "rule-never-matches",
      path,
      message: `The rule ${name} never wins. ${needs}, which ${lack}.`,
      example,
    };
  });
}

/** Combos that no rule covers. With `onNoMatch: "error"` they are among the failures instead. */
export function uncoveredFindings({ config }: Game, { examples, uncovered }: Search): Issue[] {
  const example = examples.get(NO_MATCH_EVENT);
  if (!example) return [];
  const [severity, effect] =
    config.onNoMatch === "none" ? (["info", "nothing"] as const) : (["warning", "the default reward"] as const);
  const message = `No rule covers some combos, such as ${Array.from(uncovered).join(", ")}. They pay ${effect}.`;
  return [{ severity, code: "uncovered-combos", path: "rules", message, example }];
}
