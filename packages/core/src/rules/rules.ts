import { unknownName } from "@dice/formula/host";
import type { Compiler, CompileSite } from "../config/compiler";
import type { RuleConfig } from "../config/schema";
import { addUsage, type Usage } from "../config/usage";
import type { DiceSet } from "../dice/dice-set";
import type { Action, Matcher } from "../extensions/definitions";

/** A rule that matched. */
export interface RuleMatch {
  readonly ruleId: string;
  readonly priority: number;
  readonly matcherType: string;
}

/** The rules that one roll matched, in order. Rolls share these. */
export interface Matched {
  readonly rules: readonly Rule[];
  /** Its match, if it is just one. */
  readonly only: RuleMatch | undefined;
}

export interface RuleAction {
  readonly actionType: string;
  readonly path: string;
  readonly run: Action;
}

export interface Rule {
  readonly config: RuleConfig;
  /** Its place in the config. */
  readonly index: number;
  readonly path: string;
  readonly match: RuleMatch;
  readonly stops: boolean;
  readonly diceSets: readonly DiceSet[];
  readonly matcher: Matcher;
  readonly actions: readonly RuleAction[];
  readonly matcherUsage: Usage;
  /** What it reads on each roll: its actions, and the part of its matcher that face counts do not decide. */
  readonly rollUsage: Usage;
}

export function matchedOf(rules: readonly Rule[]): Matched {
  return { rules, only: rules.length === 1 ? rules[0]?.match : undefined };
}

/** A list of the caller's own. */
export function matchesOf({ rules, only }: Matched): RuleMatch[] {
  return only === undefined ? rules.map(({ match }) => match) : [only];
}

function compileActions({ actions }: RuleConfig, rule: CompileSite): RuleAction[] {
  return actions.flatMap(({ actionType, params }, index) => {
    const site = rule.child("actions", index);
    const run = site.extension(site.compiler.registry.actions, "actionType", actionType, params, "params");
    return run ? [{ actionType, path: site.path, run }] : [];
  });
}

/** The rules in the order in which they are tried: by priority, and then as in the config. */
export function compileRules(compiler: Compiler): Rule[] {
  const setsById = new Map(compiler.diceSets.map((set) => [set.diceSetId, set]));
  const rules = compiler.config.rules.map((config, index): Rule => {
    const path = `rules[${index}]`;
    const named = config.diceSetIds.flatMap((id, place) => {
      if (!setsById.has(id)) {
        const problem = unknownName(
          "Normal dice set",
          id,
          compiler.suggestions(setsById),
          `${path}.diceSetIds[${place}]`,
        );
        compiler.problems.push({ ...problem, code: "unknown-dice-set" });
      }
      return setsById.get(id) ?? [];
    });
    const diceSets = named.length > 0 ? named : compiler.diceSets;
    const matching = compiler.at(path, diceSets);
    const matcher = matching.matcher(config.matcher, "matcher");
    const acting = compiler.at(path, diceSets);
    const actions = compileActions(config, acting);
    addUsage(acting.usage, matching.pendingUsage);
    const match = Object.freeze({
      ruleId: config.ruleId,
      priority: config.priority,
      matcherType: config.matcher.matcherType,
    });
    const stops = config.stopAfterMatched;
    return {
      config,
      index,
      path,
      match,
      stops,
      diceSets,
      matcher,
      actions,
      matcherUsage: matching.usage,
      rollUsage: acting.usage,
    };
  });
  // The index breaks ties because not every engine's sort is stable.
  return rules.sort((a, b) => b.match.priority - a.match.priority || a.index - b.index);
}
