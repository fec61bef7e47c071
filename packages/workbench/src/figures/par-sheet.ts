import {
  AnalysisError,
  exactOdds,
  type Interval,
  type Means,
  type Odds,
  type PlayOptions,
  type Simulation,
  Study,
  simulate,
  type Wait,
  waitsFor,
} from "@dice/analysis";
import { describeRule, type Game } from "@dice/core";
import { plainVoice } from "../text/voice";
import { type Band, bandsOf } from "./bands";
import { assurancesOf, promisesOf } from "./guarantees";
import { luckyChance } from "./lucky-chance";

/** How the figures were found. */
export type Method =
  | { readonly kind: "exact" | "long-run"; readonly combinations: number; readonly states: number }
  | { readonly kind: "simulated"; readonly rolls: number; readonly seed: string; readonly because: Refusal };

type Refusal = "too-large" | "continuous";

/** A rule, result, mode or outcome. A simulation has `ci95`, and no `wait`. */
export interface EventRow {
  readonly key: string;
  /** What a rule needs, or the target that a result or mode belongs to. */
  readonly note?: string;
  readonly probability: number;
  readonly exact?: string;
  readonly ci95?: Interval;
  readonly wait?: Wait;
}

/** What one rule or mode, or the lack of a match, adds to a resource's mean. */
export interface Source {
  readonly kind: "rule" | "choice" | "mode" | "no-match";
  readonly key: string;
  readonly mean: number;
}

export interface ResourceRow {
  readonly resource: string;
  readonly mean: number;
  readonly ci95?: Interval | null;
  readonly stdDev: number;
  readonly hitRate: number;
  /** Null if there is no end to it. */
  readonly max: number | null;
  readonly bands: readonly Band[];
  /** Largest first. They add up to `mean`; a simulation has none. */
  readonly sources: readonly Source[];
}

/** All that the report and the playground show of a game's odds, as plain JSON. */
export interface ParSheet {
  readonly configHash: string;
  readonly conditions: PlayOptions;
  readonly method: Method;
  readonly cost: { readonly resource: string; readonly mean: number } | null;
  readonly rtp: { readonly value: number; readonly exact?: string; readonly ci95?: Interval | null } | null;
  /** The chance of any Lucky result; null if the game has no candidates. */
  readonly lucky: number | null;
  /** Those that are ever paid, the cost's first. */
  readonly resources: readonly ResourceRow[];
  readonly outcomes: readonly EventRow[];
  readonly fallbacks: readonly EventRow[];
  /** In the order in which they are tried. */
  readonly rules: readonly EventRow[];
  readonly results: readonly EventRow[];
  readonly modes: readonly EventRow[];
  /** Sentences. They are worked out with the waits. */
  readonly guarantees: readonly string[];
  readonly errors: readonly { readonly path: string; readonly message: string; readonly probability: number }[];
}

export interface ParSheetOptions extends PlayOptions {
  /** Rolls to simulate if the game has no exact odds. Default: 1,000,000. */
  readonly rolls?: number;
  /** Their seed. Default: `"report"`, so that one config always gives one sheet. */
  readonly seed?: string;
  /** Also works out how long each rule, result and mode takes to come. Default: true. */
  readonly waits?: boolean;
}

const MOST_BANDS = 32;

/** Each wait solves a chain of all the states. Past this many waits times states, the rarest events get theirs. */
const WAIT_BUDGET = 500_000;

function refusalOf(error: unknown): Refusal {
  if (error instanceof AnalysisError && (error.code === "too-large" || error.code === "continuous")) return error.code;
  throw error;
}

const NO_WAITS = { waits: {}, guarantees: [] };

function waitsOf(
  game: Game,
  odds: Odds,
  conditions: PlayOptions,
): { waits: Record<string, Wait>; guarantees: string[] } {
  const events = (["rule", "result", "mode"] as const).flatMap((kind) =>
    Object.entries(odds[`${kind}s`]).map(([key, { probability }]) => ({ key: `${kind}:${key}`, probability })),
  );
  // What never comes in the long run goes last.
  const rarest = events.sort((a, b) => (a.probability || 2) - (b.probability || 2));
  const keys = rarest.slice(0, Math.floor(WAIT_BUDGET / Math.max(odds.states, 250))).map(({ key }) => key);
  try {
    const guarantees =
      odds.states > 1 && keys.length === events.length
        ? promisesOf(assurancesOf(new Study(game, conditions), plainVoice(game)), plainVoice(game))
        : [];
    return { waits: waitsFor(game, keys, conditions), guarantees };
  } catch (error) {
    refusalOf(error);
    return NO_WAITS;
  }
}

function sourcesOf({ contributions }: Odds, resource: string): Source[] {
  const of = (kind: Source["kind"], all: Readonly<Record<string, Means>>): Source[] =>
    Object.entries(all).flatMap(([key, means]) => {
      const mean = Object.hasOwn(means, resource) ? means[resource] : 0;
      return mean ? [{ kind, key, mean }] : [];
    });
  const { rules, choices, modes, noMatch } = contributions;
  return [
    ...of("rule", rules),
    ...of("choice", choices),
    ...of("mode", modes),
    ...of("no-match", { "": noMatch }),
  ].sort((a, b) => b.mean - a.mean);
}

function resourcesOf(figures: Odds | Simulation): ResourceRow[] {
  const rows = Object.entries<(Odds | Simulation)["rewards"][string]>(figures.rewards).map(([resource, paid]) => ({
    resource,
    mean: paid.mean,
    ...("ci95" in paid && { ci95: paid.ci95 }),
    stdDev: paid.stdDev,
    hitRate: paid.hitRate,
    max: paid.max,
    bands: bandsOf(paid.distribution, MOST_BANDS),
    sources: "contributions" in figures ? sourcesOf(figures, resource) : [],
  }));
  const rank = ({ resource }: ResourceRow): number => (resource === figures.cost?.resource ? 0 : 1);
  return rows.filter(({ max }) => max !== 0).sort((a, b) => rank(a) - rank(b));
}

function eventsOf(game: Game, figures: Odds | Simulation, waits: Record<string, Wait>) {
  function row(kind: "outcome" | "fallback" | "rule" | "result" | "mode", key: string, note?: string): EventRow {
    const figure = figures[`${kind}s`][key] ?? { probability: 0 };
    const certainty = "ci95" in figure ? { ci95: figure.ci95 } : { exact: figure.exact };
    return { key, note, probability: figure.probability, ...certainty, wait: waits[`${kind}:${key}`] };
  }
  const { luckyCandidates, targets } = game.config;
  const happens = ({ probability }: EventRow): boolean => probability > 0;
  return {
    outcomes: Object.keys(figures.outcomes)
      .map((key) => row("outcome", key))
      .filter(happens),
    fallbacks: Object.keys(figures.fallbacks)
      .map((key) => row("fallback", key))
      .filter(happens),
    rules: game.program.rules.map(({ config }) => row("rule", config.ruleId, describeRule(game, config))),
    results: luckyCandidates.map(({ resultKey, targetKey }) => row("result", resultKey, `starts ${targetKey}`)),
    modes: targets.flatMap(({ targetKey, modes }) =>
      modes.map(({ modeKey, kind }) => row("mode", modeKey, `${kind} mode of ${targetKey}`)),
    ),
  };
}

function figuresOf(game: Game, options: ParSheetOptions, conditions: PlayOptions): [Odds | Simulation, Method] {
  try {
    const odds = exactOdds(game, { ...conditions, bestStakes: false });
    const kind = odds.states > 1 ? "long-run" : "exact";
    return [odds, { kind, combinations: odds.combinations, states: odds.states }];
  } catch (error) {
    const because = refusalOf(error);
    const { rolls = 1_000_000, seed = "report" } = options;
    return [simulate(game, { ...conditions, rolls, seed }), { kind: "simulated", rolls, seed, because }];
  }
}

/** A game's exact or long-run figures or, if it has none, simulated ones: `method` says which. Throws as `simulate` does. */
export function parSheetOf(game: Game, options: ParSheetOptions = {}): ParSheet {
  const conditions = { request: options.request, secondsPerRoll: options.secondsPerRoll };
  const [figures, method] = figuresOf(game, options, conditions);
  const { waits, guarantees } =
    "states" in figures && options.waits !== false ? waitsOf(game, figures, conditions) : NO_WAITS;
  return {
    configHash: game.configHash,
    conditions,
    method,
    cost: figures.cost && { resource: figures.cost.resource, mean: figures.cost.mean },
    rtp: figures.rtp,
    lucky: game.config.luckyCandidates.length > 0 ? luckyChance(figures) : null,
    resources: resourcesOf(figures),
    ...eventsOf(game, figures, waits),
    guarantees,
    errors: figures.errors.map(({ path, message, probability }) => ({ path, message, probability })),
  };
}
