import { allOf, constantOf, type NumberSpec, roundDown, showValue, sortedEntries } from "@dice/formula/host";
import { MAX_RESULT_SLOTS } from "../format/limits";
import type { ModeConfig } from "../format/schema";
import { END } from "../model/position";
import type { Mode, SlotCount, Target } from "../model/prizes";
import { knownBefore } from "./known-before";
import type { CompileSite } from "./site";

export function compileSlotCount(spec: NumberSpec | undefined, site: CompileSite): SlotCount | undefined {
  if (spec === undefined) return undefined;
  const term = site.number(spec);
  const fixed = roundDown(constantOf(term) ?? 1);
  if (fixed < 1 || fixed > MAX_RESULT_SLOTS) {
    site.problem(
      fixed < 1 ? "bad-value" : "limit",
      `There must be 1 to ${MAX_RESULT_SLOTS} result slots, not ${constantOf(term)}.`,
    );
  }
  return { term, path: site.path };
}

function compileMode(config: ModeConfig, targetKey: string, site: CompileSite): Mode {
  const { modeKey, kind, when, params, phaseId } = config;
  if (kind === "bonus" && when === undefined)
    site.problem("missing-when", `The bonus mode ${showValue(modeKey)} needs a "when".`, "when");
  const rule = site.extension(site.compiler.registry.modeRules, "kind", kind, params, "params") ?? (() => false);
  const payout = sortedEntries(config.payout).map(([resource, spec]) => {
    const place = site.child("payout", resource);
    return { resource: site.resource(resource), term: place.number(spec), path: place.path };
  });
  const maxPayout =
    config.maxPayout &&
    sortedEntries(config.maxPayout).map(([resource, spec]) => {
      const place = site.child("maxPayout", resource);
      return {
        resource: site.resource(resource),
        term: knownBefore(spec, "A maxPayout", place, true),
        path: place.path,
      };
    });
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
