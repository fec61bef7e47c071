import { addMultiplier } from "../effects/actions/add-multiplier";
import { goTo } from "../effects/actions/go-to";
import { grantReward } from "../effects/actions/grant-reward";
import { ACTION_TYPES } from "../effects/actions/list";
import type { RuleConfig } from "../format/schema";
import type { Matcher } from "../model/context";
import type { Rule, RuleAction } from "../model/rules";
import { junction } from "../rules/matchers/logic";
import { addUsage, readsOnlyCounts } from "../rules/usage";
import type { Compiler } from "./compiler";
import { CompileSite, type Place } from "./site";

const REPEATABLE: readonly unknown[] = [grantReward, addMultiplier, goTo];

function compileActions({ actions }: RuleConfig, rule: CompileSite): RuleAction[] {
  const types = rule.compiler.registry.actions;
  return actions.flatMap(({ actionType, params }, index) => {
    const site = rule.child("actions", index);
    const run = site.extension(types, "actionType", actionType, params, "params");
    // An extension may call anything in its context.
    if (!ACTION_TYPES.some((type) => type === types.get(actionType))) site.runs("prizes");
    return run ? [{ actionType, path: site.path, run }] : [];
  });
}

function compileTest({ matcher, when }: RuleConfig, site: CompileSite): Matcher {
  const parts = [matcher && site.matcher(matcher, "matcher"), when !== undefined && site.when(when)].flatMap(
    (part) => part || [],
  );
  return (parts.length === 1 && parts[0]) || junction(parts, false);
}

export function compileRule(compiler: Compiler, config: RuleConfig, index: number, path: string, reach: Place): Rule {
  const { ruleId, priority, diceSetIds, when } = config;
  const at = new CompileSite(compiler, path, reach);
  const named = diceSetIds.flatMap((id, place) => at.diceSet(id, "diceSetIds", place) ?? []);
  const diceSets = named.length > 0 ? named : reach.diceSets;
  const matching = new CompileSite(compiler, path, { ...reach, diceSets });
  const matcher = compileTest(config, matching);
  const acting = new CompileSite(compiler, path, { diceSets, selects: reach.selects });
  const actions = compileActions(config, acting);
  const isRepeatable =
    readsOnlyCounts(acting.usage) &&
    actions.every(({ actionType }) => REPEATABLE.includes(compiler.registry.actions.get(actionType)));
  const matcherType = config.matcher?.matcherType ?? (when === undefined ? "Always" : "Condition");
  return {
    config,
    index,
    path,
    match: Object.freeze({ ruleId, priority, matcherType }),
    stops: config.stopAfterMatched,
    diceSets,
    matcher,
    actions,
    isRepeatable,
    matcherUsage: matching.usage,
    rollUsage: addUsage(acting.usage, matching.pendingUsage),
  };
}

/** Puts rules in the order in which they are tried. The index breaks ties because not every engine's sort is stable. */
export function byPriority(a: Rule, b: Rule): number {
  return b.match.priority - a.match.priority || a.index - b.index;
}
