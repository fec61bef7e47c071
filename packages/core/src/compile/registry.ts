import { ACTION_TYPES } from "../effects/actions/list";
import { FILTER_TYPES } from "../effects/lucky/filters";
import { bonusModeRule, defaultModeRule, tutorialModeRule } from "../effects/mode-rules";
import type { EffectType, Extensions, ModeRuleType, Registry } from "../model/extensions";
import { MATCHER_TYPES } from "../rules/matchers/list";

function byType<Type extends { readonly type: string }>(types: readonly Type[]): Map<string, Type> {
  return new Map(types.map((type) => [type.type, type]));
}

export function registryOf({ matchers = [], actions = [], filters = [], modeRules = [] }: Extensions): Registry {
  const builtIn: readonly ModeRuleType[] = [bonusModeRule, defaultModeRule];
  const added = modeRules.filter(({ type }) => !builtIn.some((rule) => rule.type === type));
  return {
    matchers: byType([...MATCHER_TYPES, ...matchers]),
    actions: byType<EffectType>([...ACTION_TYPES, ...actions]),
    filters: byType([...FILTER_TYPES, ...filters]),
    modeRules: byType([tutorialModeRule, ...added, ...builtIn, ...modeRules]),
  };
}
