import { allOf, showValue, sortedEntries } from "@dice/formula/host";
import type { CompileSite } from "../config/compiler";
import type { GameConfig } from "../config/schema";
import type { RollTest } from "../extensions/definitions";
import type { Amount } from "../game";
import { compileSlotCount, type SlotCount } from "../lucky/candidates";

type ModeConfig = GameConfig["targets"][number]["modes"][number];

export interface Mode {
  readonly config: ModeConfig;
  readonly targetKey: string;
  readonly path: string;
  /** Its kind's rule, and then its `when`. */
  readonly applies: RollTest;
  readonly payout: readonly Amount[];
}

export interface Target {
  readonly targetKey: string;
  readonly slotCount: SlotCount | undefined;
  /** In the order in which they are tried. */
  readonly modes: readonly Mode[];
  /** Its first default mode with no `when`. */
  readonly defaultMode: Mode | undefined;
}

function compileMode(config: ModeConfig, targetKey: string, site: CompileSite): Mode {
  const { modeKey, kind, when, params } = config;
  if (kind === "bonus" && when === undefined)
    site.problem("missing-when", `The bonus mode ${showValue(modeKey)} needs a "when".`, "when");
  const rule = site.extension(site.compiler.registry.modeRules, "kind", kind, params, "params") ?? (() => false);
  const payout = sortedEntries(config.payout).map(([resource, spec]) => {
    const place = site.child("payout", resource);
    return { resource, term: place.number(spec), path: place.path };
  });
  const applies = when === undefined ? rule : allOf([rule, site.condition(when, "when")]);
  return { config, targetKey, path: site.path, applies, payout };
}

export function compileTargets(game: CompileSite): Map<string, Target> {
  const kinds = Array.from(game.compiler.registry.modeRules.keys());
  const modeKeys = new Map<string, ModeConfig>();
  const targets = game.config.targets.map((config, index): Target => {
    const { targetKey } = config;
    const site = game.child("targets", index);
    game.compiler.indexBy(config.modes, `${site.path}.modes`, "modeKey", modeKeys);
    const modes = config.modes.map((mode, place) => compileMode(mode, targetKey, site.child("modes", place)));
    return {
      targetKey,
      slotCount: compileSlotCount(config.resultSlotCount, site.child("resultSlotCount")),
      modes: kinds.flatMap((kind) => modes.filter((mode) => mode.config.kind === kind)),
      defaultMode: modes.find((mode) => mode.config.kind === "default" && mode.config.when === undefined),
    };
  });
  return new Map(targets.map((target) => [target.targetKey, target]));
}
