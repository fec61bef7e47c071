import {
  AnalysisError,
  type Case,
  estimateOdds,
  type Levers,
  type Odds,
  type OddsOrEstimate,
  oddsOrEstimate,
  type Pattern,
  type PlayName,
  type PlayOptions,
  playNameOf,
  type Sampling,
  type Simulation,
  type Study,
  USUAL_ROLLS,
} from "@dice/analysis";
import type { Game, RollRequest } from "@dice/core";
import { luckyChance, luckyChanceIn } from "./lucky-chance";
import { hasSeveralSteps } from "./steps";

/** A way in which a round can fail, and its chance. */
export interface Fault {
  readonly path: string;
  readonly message: string;
  readonly probability: number;
}

/** One way in which the game can be played, and what a round then comes to. */
export interface CaseRow extends Pick<Case, "label" | "kind" | "guessed"> {
  readonly request: RollRequest;
  /** It has the request and the pace of the sheet's own figures. */
  readonly isMain: boolean;
  readonly play: PlayName;
  /** Why it has no figures, if it has none. */
  readonly unknown?: string;
  readonly isSimulated: boolean;
  readonly rtp: number | null;
  /** For best stakes that are not known: a return that they cannot pass. */
  readonly rtpBound?: number;
  readonly cost: number | null;
  readonly lucky: number | null;
  /** Each resource that is paid; `max` is null if it has no bound. Empty for the best stakes or mix of dice sets. */
  readonly pays: readonly {
    readonly resource: string;
    readonly mean: number;
    readonly hitRate: number;
    readonly max: number | null;
  }[];
  /** For the best stakes or mix of dice sets: what such a player does. */
  readonly pattern?: Pick<Pattern, "bets" | "dodges">;
  /** For a mix of dice sets: by resource, the most that a mix pays for each round at the lowest stake. */
  readonly means?: readonly (readonly [resource: string, mean: number])[];
  readonly errors: readonly Fault[];
}

type Figures = Omit<CaseRow, "label" | "kind" | "guessed" | "request" | "isMain" | "play">;

const NO_FIGURES: Figures = { isSimulated: false, rtp: null, cost: null, lucky: null, pays: [], errors: [] };

/** Each further case is simulated for this share of the rounds of the sheet's own simulation. */
const SAMPLE_SHARE = 0.1;

export function faultsOf({ errors }: Odds | Simulation): Fault[] {
  return errors.map(({ path, message, probability }) => ({ path, message, probability }));
}

function figuresOf(figures: Odds | Simulation, study?: Study): Figures {
  const isExact = "states" in figures;
  const hasLucky = Object.keys(figures.results).length > 0;
  // Where a round may have several results, only a study's long run knows the chance of any.
  const isOnce = !hasSeveralSteps(figures);
  return {
    isSimulated: !isExact,
    rtp: figures.rtp?.value ?? null,
    cost: figures.cost?.mean ?? null,
    lucky: !hasLucky ? null : study && isExact ? luckyChanceIn(study, figures) : isOnce ? luckyChance(figures) : null,
    pays: Object.entries<Figures["pays"][number] | Omit<Figures["pays"][number], "resource">>(figures.rewards)
      .map(([resource, { mean, hitRate, max }]) => ({ resource, mean, hitRate, max }))
      .filter(({ max }) => max !== 0),
    errors: faultsOf(figures),
  };
}

/** Works out the cases of one game, with one exploration for each request. */
export class CaseWork {
  private readonly sampling: Sampling;
  /** The request that is being worked on, solved; and its studies by who plays. */
  private current:
    | { readonly request: unknown; readonly found: OddsOrEstimate; readonly studies: Map<string, Study> }
    | undefined;
  /** By kind of case, why its best play could not be solved. That is slow to find out, so later requests reuse it. */
  private readonly noPatterns = new Map<Case["kind"], AnalysisError>();

  /** `main` is the first case, solved with the `play` that was asked for, if any was. */
  constructor(
    private readonly game: Game,
    private readonly main: OddsOrEstimate,
    private readonly options: Sampling & Pick<PlayOptions, "play" | "solutions" | "onProgress">,
  ) {
    const { method } = main;
    const rolls = method.kind === "simulated" ? method.rolls : (options.rolls ?? USUAL_ROLLS);
    this.sampling = { rolls: Math.ceil(rolls * SAMPLE_SHARE), seed: options.seed };
  }

  /** A row for each case. In a simulated game, the cases that need exact odds are left out. */
  rowsOf(cases: readonly Case[]): CaseRow[] {
    const request = cases[0]?.options.request;
    this.current = { request, found: this.main, studies: new Map() };
    return cases.flatMap((each) => {
      const { label, kind, guessed, options } = each;
      const play = playNameOf(options);
      const figures = this.figuresOrRefusal(each, play);
      const isMain = options.request === request;
      return figures ? { label, kind, guessed, request: options.request ?? {}, isMain, play, ...figures } : [];
    });
  }

  private figuresOrRefusal(each: Case, play: PlayName): Figures | undefined {
    try {
      return this.figuresOf(each, play);
    } catch (error) {
      if (!(error instanceof AnalysisError)) throw error;
      return { ...NO_FIGURES, unknown: error.reason };
    }
  }

  private figuresOf({ kind, levers, options }: Case, play: PlayName): Figures | undefined {
    const { found, studies } = this.solvedFor(options);
    const { figures, study, refusal } = found;
    const { stretch } = options;
    if (kind === "long-run" && play === figures.play) return figuresOf(figures, study);
    if (!study) {
      const isSampled = play === figures.play && typeof stretch === "object" && stretch.first === 1;
      return isSampled ? figuresOf(estimateOdds(this.game, options, this.sampling, refusal).figures) : undefined;
    }
    if (levers) return this.bestOf(study, kind, levers);
    const own =
      studies.get(play) ?? (play === figures.play || play === "policy" || play === "mixed" ? study : study.under(play));
    studies.set(play, own);
    return figuresOf(own.odds({ stretch, bestStakes: false, distributions: false }), stretch ? undefined : own);
  }

  private bestOf(study: Study, kind: Case["kind"], levers: Levers): Figures | undefined {
    const play = study.freePlay(levers);
    const found = this.game.program.cost && play.bestReturn(this.noPatterns.get(kind));
    if (found?.refusal) {
      this.noPatterns.set(kind, found.refusal);
      const unknown = `The return with the best ${levers.diceSets ? "mix of dice sets" : "stakes"} is not known. ${found.refusal.reason}`;
      return { ...NO_FIGURES, unknown, rtpBound: found.bound ?? undefined };
    }
    const { value = null, bets = [], dodges = [] } = found?.pattern ?? {};
    if (value === Number.POSITIVE_INFINITY)
      return { ...NO_FIGURES, unknown: "Some play is paid for ever without spending anything." };
    const means = levers.diceSets
      ? Array.from(play.bestMeans()).filter(([, mean]) => mean > 0 && Number.isFinite(mean))
      : undefined;
    return { ...NO_FIGURES, rtp: value, pattern: { bets, dodges }, ...(means && { means }) };
  }

  private solvedFor({ request, secondsPerRoll, maximize }: Case["options"]): NonNullable<CaseWork["current"]> {
    if (this.current && this.current.request === request) return this.current;
    const { game, main, sampling } = this;
    const { play, solutions, onProgress } = this.options;
    const options = { request, secondsPerRoll, maximize, play, solutions, onProgress };
    // If the first case had no exact odds, the others are simulated at once, since a refusal is slow.
    const found = main.study
      ? oddsOrEstimate(game, { ...options, bestStakes: false, distributions: false }, sampling)
      : estimateOdds(game, options, sampling, main.refusal);
    this.current = { request, found, studies: new Map() };
    return this.current;
  }
}
