import { type Engine, registryOf } from "@dice/core/engine";
import type { Game, MatcherType } from "@dice/core/runtime";

type Declared = Pick<MatcherType, "type" | "reads">;

function typesIn({ matchers, actions, filters, modeRules }: Engine["registry"]): Declared[] {
  return [...matchers.values(), ...actions.values(), ...filters.values(), ...modeRules.values()];
}

/** The matchers, actions, filters and mode rules that a game was loaded with, beyond the built-in ones. */
export function addedTypes({ engine }: Game): Declared[] {
  const builtIn = new Set(typesIn(registryOf({})));
  return typesIn(engine.registry).filter((type) => !builtIn.has(type));
}
