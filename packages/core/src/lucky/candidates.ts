import {
  constantOf,
  constantTerm,
  type NumberSpec,
  roundDown,
  showValue,
  type Term,
  unknownName,
} from "@dice/formula/host";
import { WeightError, weightTable } from "@dice/random";
import type { CompileSite } from "../config/compiler";
import type { CandidateConfig } from "../config/schema";
import { keyOfListed } from "../dice/dice-set";
import type { Filter } from "../extensions/definitions";
import { MAX_RESULT_SLOTS } from "../limits";
import type { Target } from "../modes/targets";
import { FILTER_TYPES } from "./filters";

/** A formula for the number of result slots, and its place. */
export interface SlotCount {
  readonly term: Term;
  readonly path: string;
}

/** One possible result of Lucky Dice. */
export interface LuckyCandidate {
  readonly config: CandidateConfig;
  /** Its place in `luckyCandidates`. */
  readonly index: number;
  readonly target: Target;
  readonly weight: Term;
  readonly slotCount: SlotCount;
}

export interface Lucky {
  readonly candidates: readonly LuckyCandidate[];
  readonly filters: readonly { readonly filterType: string; readonly path: string; readonly apply: Filter }[];
  readonly defaultResult: LuckyCandidate | undefined;
  /** The candidates that have a cooldown. */
  readonly cooling: readonly LuckyCandidate[];
}

const USUAL_SLOTS: SlotCount = { term: /* @__PURE__ */ constantTerm(3), path: "" };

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

/** Each Lucky face, with the slot count of the first set that has it. */
function luckyFaces(game: CompileSite): Map<string, SlotCount | undefined> {
  const faces = new Map<string, SlotCount | undefined>();
  game.config.diceSets.forEach((set, index) => {
    if (set.setType !== "Lucky") return;
    const slotCount = compileSlotCount(
      set.defaultResultSlotCount,
      game.child("diceSets", index, "defaultResultSlotCount"),
    );
    for (const key of (set.faces ?? set.dice?.[0] ?? []).map(keyOfListed))
      if (!faces.has(key)) faces.set(key, slotCount);
  });
  return faces;
}

function compileWeight(spec: NumberSpec, site: CompileSite): Term {
  const term = site.number(spec);
  try {
    weightTable([constantOf(term) ?? 1]);
  } catch (error) {
    if (!(error instanceof WeightError)) throw error;
    site.problem("bad-weight", error.message);
  }
  return term;
}

export function compileLucky(game: CompileSite, targets: ReadonlyMap<string, Target>): Lucky {
  const { config, compiler } = game;
  const faces = luckyFaces(game);
  let firstDefault: string | undefined;
  const candidates = config.luckyCandidates.flatMap((candidate, index): LuckyCandidate[] => {
    const site = game.child("luckyCandidates", index);
    if (!faces.has(candidate.resultKey)) {
      const problem = unknownName("result", candidate.resultKey, compiler.suggestions(faces), `${site.path}.resultKey`);
      compiler.problems.push({
        ...problem,
        message: `${problem.message} A result must be a face of a Lucky dice set.`,
      });
    }
    site.checkTarget(candidate.targetKey);
    if (candidate.isDefault && firstDefault !== undefined) {
      const both = `${showValue(firstDefault)} and ${showValue(candidate.resultKey)}`;
      site.problem("bad-value", `Only one result may be the default, and ${both} both are.`, "isDefault");
    } else if (candidate.isDefault) firstDefault = candidate.resultKey;
    const weight = compileWeight(candidate.weight, site.child("weight"));
    const own = compileSlotCount(candidate.resultSlotCount, site.child("resultSlotCount"));
    const target = targets.get(candidate.targetKey);
    const slotCount = own ?? target?.slotCount ?? faces.get(candidate.resultKey) ?? USUAL_SLOTS;
    return target ? [{ config: candidate, index, target, weight, slotCount }] : [];
  });

  const builtIn = FILTER_TYPES.map(({ type }) => ({
    filterType: type,
    params: {},
    site: game.child("luckyCandidates"),
  }));
  const added = config.luckyFilters.map(({ filterType, params }, index) => ({
    filterType,
    params,
    site: game.child("luckyFilters", index),
  }));
  const filters = [...builtIn, ...added].flatMap(({ filterType, params, site }) => {
    const apply = site.extension(compiler.registry.filters, "filterType", filterType, params, "params");
    return apply ? [{ filterType, path: site.path, apply }] : [];
  });
  return {
    candidates,
    filters,
    defaultResult: candidates.find((candidate) => candidate.config.isDefault),
    cooling: candidates.filter((candidate) => candidate.config.cooldownRule),
  };
}
