import { describeSpec } from "@dice/formula/host";
import { formOf } from "../../compile/forms";
import { faceKeysOf } from "../../dice/dice";
import type { MatcherSpec } from "../../format/kit";
import type { RuleConfig } from "../../format/schema";
import type { Machine } from "../../machine/machine";
import type { Failure } from "../../model/failure";
import { END } from "../../model/position";
import type { Rule } from "../../model/rules";
import { appliesTo, readFacts } from "../../rules/shortlists";
import type { Game } from "../game";
import type { RollResult } from "../result";
import { namedValues } from "./named-values";
import { rerunResult } from "./rerun";

/** What became of one rule in one step. */
export interface RuleVerdict {
  readonly ruleId: string;
  readonly priority: number;
  /** `"not-reached"`: an earlier rule stopped the matching, or the step failed first. */
  readonly status: "matched" | "no-match" | "not-reached" | "other-set";
  /** What its matcher and its `when` ask for. */
  readonly needs: string;
  /** Why, as a sentence. */
  readonly reason: string;
}

/** What a matcher of this game asks for, to follow the word "needs": `at least 2 × clover`. */
export function describeMatcher(game: Game, spec: MatcherSpec): string {
  function describe(part: MatcherSpec): string {
    const type = game.program.registry.matchers.get(part.matcherType);
    return (type && formOf(type).describe?.(part, describe)) ?? part.matcherType;
  }
  const text = describe(spec);
  return spec.matcherType === "AllOf" || spec.matcherType === "AnyOf" ? text.replace(/^\((.*)\)$/s, "$1") : text;
}

/** What a rule or a choice asks for, to follow the word "needs"; `nothing` if it always holds. */
export function describeRule(game: Game, { matcher, when }: Pick<RuleConfig, "matcher" | "when">): string {
  const parts = [matcher && describeMatcher(game, matcher), when !== undefined && describeSpec(when)].flatMap(
    (part) => part || [],
  );
  const joined = parts.map((part) => (parts.length > 1 && / or /.test(part) ? `(${part})` : part)).join(" and ");
  return joined || "nothing";
}

const described = /* @__PURE__ */ new WeakMap<Rule, string>();

/** The dice, and the value of each name and variable that the rule's formulas read. */
function circumstances({ matcherUsage }: Rule, dice: string, machine: Machine): string {
  const { values } = machine;
  let text = dice;
  for (const [name, value] of Object.entries(namedValues([matcherUsage], machine) ?? {}))
    text += `; ${name} is ${value}`;
  for (const [{ name, slot }, path] of matcherUsage.variables) if (path !== "") text += `; ${name} is ${values[slot]}`;
  return text;
}

function verdictsOf(game: Game, machine: Machine, failure: Failure | null): RuleVerdict[] {
  const { phase, dice, matched: found } = machine.step;
  if (!dice) return [];
  // A remembered shortlist restores only the variables that are read after it, and a hidden rule may read others.
  readFacts(phase.book.facts, machine);
  const matched = new Set(found.rules);
  const failedAt = matched.size === 0 && failure?.code !== "no-match" ? failure?.path : undefined;
  const failedInRules = [phase.path ? `${phase.path}.rules` : "rules", "define"].some((path) =>
    failedAt?.startsWith(path),
  );
  const faces = faceKeysOf(machine.view);
  const showing = faces.length > 0 ? `the dice are ${faces.join(", ")}` : "no dice show";
  let stopper: Rule | undefined;

  function judge(rule: Rule, needs: string): Pick<RuleVerdict, "status" | "reason"> {
    if (!appliesTo(rule, machine.view.set)) {
      return { status: "other-set", reason: `It is only for the dice sets ${rule.config.diceSetIds.join(", ")}.` };
    }
    const asked =
      needs === "nothing" ? "It always matches." : `It needs ${needs}; ${circumstances(rule, showing, machine)}.`;
    if (matched.has(rule)) return { status: "matched", reason: asked };
    const byDice = rule.matcher.narrow(machine);
    if (byDice === false || (!stopper && !failedInRules)) return { status: "no-match", reason: asked };
    if (!stopper) return { status: "not-reached", reason: `The roll failed at ${failedAt}.` };
    const first = `${stopper.match.ruleId} (priority ${stopper.match.priority}) matched first and stops the matching.`;
    return {
      status: "not-reached",
      reason: byDice === true ? `The dice fit it, but ${first}` : `It was not asked: ${first}`,
    };
  }

  return phase.book.rules.map((rule) => {
    const needs = described.get(rule) ?? describeRule(game, rule.config);
    described.set(rule, needs);
    const verdict = { ruleId: rule.match.ruleId, priority: rule.match.priority, needs, ...judge(rule, needs) };
    if (rule.stops && matched.has(rule)) stopper = rule;
    return verdict;
  });
}

function explain(game: Game, result: RollResult, mostSteps: number): RuleVerdict[][] {
  const steps: RuleVerdict[][] = [];
  rerunResult(game, result, (machine) => {
    // A step that ended has moved the position on.
    const failed = machine.step.phase.index === machine.position.phase && machine.step.goesTo === END;
    if (steps.length < mostSteps) steps.push(verdictsOf(game, machine, failed ? result.error : null));
  });
  return steps;
}

/** For each step of a result, why each of its phase's rules won or lost, in the order tried. A choice's list is empty. */
export function explainSteps(game: Game, result: RollResult): RuleVerdict[][] {
  return explain(game, result, Number.POSITIVE_INFINITY);
}

/** The same for the first step alone. Empty if no dice were shown. */
export function explainRules(game: Game, result: RollResult): RuleVerdict[] {
  return explain(game, result, 1)[0] ?? [];
}
