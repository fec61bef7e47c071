import type { MatcherSpec } from "../config/kit";
import type { Game } from "../game";
import type { RollResult } from "../result";
import type { Rule } from "../rules/rules";
import type { Turn } from "../turn";
import { rerunResult } from "./replay";

/** What became of one rule in one roll. */
export interface RuleVerdict {
  readonly ruleId: string;
  readonly priority: number;
  /** `"not-reached"`: an earlier rule stopped the matching, or the roll failed first. */
  readonly status: "matched" | "no-match" | "not-reached" | "other-set";
  /** What its matcher asks for. */
  readonly needs: string;
  /** Why, as a sentence. */
  readonly reason: string;
}

/** What a matcher of this game asks for, to follow the word "needs": `at least 2 × clover`. */
export function describeMatcher(game: Game, spec: MatcherSpec): string {
  const describe = (part: MatcherSpec): string =>
    game.engine.registry.matchers.get(part.matcherType)?.describe?.(part, describe) ?? part.matcherType;
  const text = describe(spec);
  return spec.matcherType === "AllOf" || spec.matcherType === "AnyOf" ? text.replace(/^\((.*)\)$/s, "$1") : text;
}

/** The dice, and the value of each variable that the rule's matcher reads. */
function circumstances({ matcherUsage }: Rule, turn: Turn): string {
  const facts = turn.facts();
  const values = Array.from(matcherUsage.variables.keys(), ({ name, slot }) => `${name} is ${turn.values[slot]}`);
  return [`the dice are ${facts.faces.map(({ key }) => key).join(", ")}`, ...values].join("; ");
}

/** Why each rule won or lost a roll of this game, in the order in which they are tried. Empty if no dice were shown. */
export function explainRules(game: Game, result: RollResult): RuleVerdict[] {
  const { turn, journal } = rerunResult(game, result);
  const { facts } = journal;
  if (!facts) return [];
  // A remembered plan restores only the variables that are read after it, and a hidden rule may read others.
  for (const { slot, of } of game.engine.variables.values()) if (of) turn.values[slot] = of(facts);
  const matched = new Set(turn.matched.rules);
  const failedAt = matched.size === 0 && result.error?.code !== "no-match" ? result.error?.path : undefined;
  let stopper: Rule | undefined;

  function judge(rule: Rule, needs: string): Pick<RuleVerdict, "status" | "reason"> {
    if (!rule.diceSets.includes(turn.rulebook.set)) {
      return { status: "other-set", reason: `It is only for the dice sets ${rule.config.diceSetIds.join(", ")}.` };
    }
    const asked = `It needs ${needs}; ${circumstances(rule, turn)}.`;
    if (matched.has(rule)) return { status: "matched", reason: asked };
    const byDice = rule.matcher.narrow(turn);
    if (byDice === false || (!stopper && !failedAt?.startsWith("rules"))) return { status: "no-match", reason: asked };
    if (!stopper) return { status: "not-reached", reason: `The roll failed at ${failedAt}.` };
    const first = `${stopper.match.ruleId} (priority ${stopper.match.priority}) matched first and stops the matching.`;
    return {
      status: "not-reached",
      reason: byDice === true ? `The dice fit it, but ${first}` : `It was not asked: ${first}`,
    };
  }

  return game.engine.rules.map((rule) => {
    const needs = describeMatcher(game, rule.config.matcher);
    const verdict = { ruleId: rule.match.ruleId, priority: rule.match.priority, needs, ...judge(rule, needs) };
    if (rule.stops && matched.has(rule)) stopper = rule;
    return verdict;
  });
}
