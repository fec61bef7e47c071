import { allOf, type NumberSpec, sortedEntries } from "@dice/formula/host";
import type { ModeConfig } from "../format/schema";
import { END } from "../model/position";
import type { Mode, SlotCount, Target } from "../model/prizes";
import type { CompileSite } from "./site";

export function compileSlotCount(spec: NumberSpec | undefined, site: CompileSite): SlotCount | undefined {
  return spec === undefined ? undefined : { term: site.numberAs("slotCount", spec), path: site.path };
}

function compileMode(config: ModeConfig, targetKey: string, site: CompileSite): Mode {
  const { kind, when, params, phaseId } = config;
  const rule = site.extension(site.compiler.registry.modeRules, "kind", kind, params, "params") ?? (() => false);
  const payout = sortedEntries(config.payout).map(([resource, spec]) =>
    site.child("payout", resource).amount(resource, spec),
  );
  const maxPayout =
    config.maxPayout &&
    sortedEntries(config.maxPayout).map(([resource, spec]) =>
      site.child("maxPayout", resource).amount(resource, spec, "maxPayout"),
    );
  const applies = when === undefined ? rule : allOf([rule, site.condition(when, "when")]);
  const phase = phaseId === undefined ? END : site.phase(phaseId, "phaseId");
  return { config, targetKey, path: site.path, applies, payout, maxPayout, phase };
}

export function compileTargets(game: CompileSite): Map<string, Target> {
  const kinds = Array.from(game.compiler.registry.modeRules.keys());
  const targets = game.config.targets.map((config, index): Target => {
    const { targetKey } = config;
    const site = game.child("targets", index);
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
