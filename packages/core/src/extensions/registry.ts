import { ACTION_TYPES } from "../actions/list";
import { FILTER_TYPES } from "../lucky/filters";
import { MATCHER_TYPES } from "../matchers/list";
import { bonusModeRule, defaultModeRule, tutorialModeRule } from "../modes/mode-rules";
import type { ActionType, Extensions, FilterType, MatcherType, ModeRuleType } from "./definitions";

/** Every type that a game may name. Mode rules stand in the order in which they are tried. */
export interface Registry {
  readonly matchers: ReadonlyMap<string, MatcherType>;
  readonly actions: ReadonlyMap<string, ActionType>;
  readonly filters: ReadonlyMap<string, FilterType>;
  readonly modeRules: ReadonlyMap<string, ModeRuleType>;
}

function byType<Type extends { readonly type: string }>(types: readonly Type[]): Map<string, Type> {
  return new Map(types.map((type) => [type.type, type]));
}

export function registryOf({ matchers = [], actions = [], filters = [], modeRules = [] }: Extensions): Registry {
  const builtIn: readonly ModeRuleType[] = [bonusModeRule, defaultModeRule];
  const added = modeRules.filter(({ type }) => !builtIn.some((rule) => rule.type === type));
  return {
    matchers: byType([...MATCHER_TYPES, ...matchers]),
    actions: byType([...ACTION_TYPES, ...actions]),
    filters: byType([...FILTER_TYPES, ...filters]),
    modeRules: byType([tutorialModeRule, ...added, ...builtIn, ...modeRules]),
  };
}
