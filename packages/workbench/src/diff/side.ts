import { AnalysisError, type Case, type FreePlay, type Odds, type PlayOptions, Study } from "@dice/analysis";
import type { Game, RollRequest } from "@dice/core";
import { EVENT_KINDS, eventKeysOf } from "../figures/event-keys";
import { assurancesOf } from "../figures/guarantees";
import { luckyChance, luckyChanceIn } from "../figures/lucky-chance";
import { hasSeveralSteps } from "../figures/steps";
import { plainVoice } from "../text/voice";
import { NOISE } from "./changes";
import { only, type Values, valuesOf } from "./figures";

/** One game's figures in one case. The case of the best stakes, or mix of dice sets, has no `odds`. */
export interface Reading {
  readonly values: Values;
  readonly odds?: Odds;
  /** The same odds with every distribution, which may be slow to list. */
  listed?(): Odds;
}

/** The budget counts moves. A case is charged this many besides its own, and this many more for each rule. */
const WORK_OF_A_CASE = 1000;
const WORK_OF_A_RULE = 10;

/** Finding a best pattern follows each move about this many times. */
const WORK_OF_A_BEST = 2;

/** Whether a round of this game can begin with the request's dice set and stake. */
export function takes({ program }: Game, { diceSetId, multiplier }: RollRequest): boolean {
  return (
    (diceSetId === undefined || program.startSets.has(diceSetId)) &&
    (multiplier === undefined || (program.multipliers?.includes(multiplier) ?? true))
  );
}

/** One of two games, with one request. It is explored once, for all the request's cases. */
export class Side {
  /** The moves that it has followed, about. */
  work = 0;
  private readonly study: Study;
  private readonly studies = new Map<unknown, Study>();
  /** If only the other game takes the request's stake, this one plays its lowest, and its amounts are multiplied by this. */
  private readonly scale: number;

  /** It leaves out of the request what only the `other` game knows. Throws as `exactOdds` does. */
  constructor(
    readonly game: Game,
    other: Game,
    options: PlayOptions,
  ) {
    const { diceSetId, multiplier, inputs = {}, ...rest } = options.request ?? {};
    const keeps = (part: RollRequest): boolean => takes(game, part) || !takes(other, part);
    const isKnown = ([name]: [string, number]): boolean =>
      game.program.inputs.has(name) || !other.program.inputs.has(name);
    const known = Object.entries(inputs).filter(isKnown);
    const request = {
      ...rest,
      ...(diceSetId !== undefined && keeps({ diceSetId }) && { diceSetId }),
      ...(multiplier !== undefined && keeps({ multiplier }) && { multiplier }),
      ...(known.length > 0 && { inputs: Object.fromEntries(known) }),
    };
    this.scale = multiplier === undefined || keeps({ multiplier }) ? 1 : multiplier / game.program.layout.lowestStake;
    const { secondsPerRoll, maximize, play, onProgress } = options;
    this.study = new Study(game, { request, secondsPerRoll, maximize, play, onProgress });
    this.studies.set(play, this.study);
  }

  /** Throws an `AnalysisError` if the case has no exact figures. */
  read({ levers, options: { play, stretch } }: Case): Reading {
    const { game, scale } = this;
    const study = this.under(play);
    this.work += WORK_OF_A_CASE + WORK_OF_A_RULE * game.program.rules.length + study.size;
    if (levers) return { values: this.bestValues(study.freePlay(levers)) };
    const odds = study.odds({ stretch, bestStakes: false, distributions: false });
    const isListed = Object.values(odds.rewards).every(({ distribution }) => distribution.length > 0);
    const listed = (): Odds => (isListed ? odds : study.odds({ stretch, bestStakes: false }));
    // Where a round may have several results, only the long run knows the chance of any.
    const isKnown = !stretch || !hasSeveralSteps(odds);
    const lucky =
      game.config.luckyCandidates.length === 0 ? undefined : stretch ? luckyChance(odds) : luckyChanceIn(study, odds);
    return { odds, listed, values: { ...valuesOf(game, odds, lucky, scale), ...(!isKnown && { lucky: undefined }) } };
  }

  /** The things that this game guarantees, each as its keys, by its name. */
  guaranteed(): [name: string, keys: readonly string[]][] {
    return assurancesOf(this.study, plainVoice(this.game)).map(({ name, keys }) => [name, keys]);
  }

  /** The most rounds without each of these, whatever the player chooses. What the game lacks is left out. */
  guarantees(subjects: Iterable<readonly [name: string, keys: readonly string[]]>): Values {
    const events = eventKeysOf(this.game);
    const known = new Set(EVENT_KINDS.flatMap((kind) => events[kind].map((key) => `${kind}:${key}`)));
    const [guarantee, firstGuarantee] = [new Map<string, number>(), new Map<string, number>()];
    for (const [name, keys] of subjects) {
      const own = keys.filter((key) => known.has(key));
      if (own.length === 0) continue;
      const { always, first } = this.study.guarantee(own);
      guarantee.set(name, always ?? Number.POSITIVE_INFINITY);
      firstGuarantee.set(name, first ?? Number.POSITIVE_INFINITY);
      this.work += this.study.size;
    }
    return { guarantee, firstGuarantee };
  }

  /** The highest return, or a bound on it; and where that is solved, the highest mean of each resource. */
  private bestValues(play: FreePlay): Values {
    const { cost, resources } = this.game.program;
    const found = cost && play.bestReturn();
    this.work += WORK_OF_A_BEST * play.size;
    if (found?.refusal) {
      const { bound, refusal } = found;
      if (bound === null)
        throw new AnalysisError("too-large", `The return with the best stakes is not known. ${refusal.reason}`);
      const { rtp } = this.study.odds({ bestStakes: false, distributions: false });
      // If one stake throughout already reaches the bound, the bound is the best return.
      return rtp && bound <= rtp.value * (1 + NOISE)
        ? { rtp: only(rtp.value), rtpBound: only(rtp.value) }
        : { rtpBound: only(bound) };
    }
    const [best, mean] = [only(found?.pattern.value), play.bestMeans()];
    this.work += WORK_OF_A_BEST * play.size * resources.size;
    return { rtp: best, rtpBound: best, mean };
  }

  private under(play: Case["options"]["play"]): Study {
    const { study, studies } = this;
    if (typeof play !== "string" || !this.game.program.hasChoices) return study;
    const own = studies.get(play) ?? study.under(play);
    studies.set(play, own);
    return own;
  }
}
