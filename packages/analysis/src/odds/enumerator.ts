import type { Game } from "@dice/core/runtime";
import { MAX_BOUND, seededRandom } from "@dice/random";
import { AnalysisError, showCount, tooLarge, USE_SIMULATE } from "../analysis-error";
import { MAX_FRACTION_BITS, MAX_PATHS } from "../limits";
import { type Ask, DrawPath, isPossible, nextAnswer } from "../model/draw-path";
import { type Example, exampleOf } from "../model/example";
import { effortOf, type Hand, handsOf, showDice } from "../model/hands";
import type { State, StateSpace } from "../model/state-space";
import { type PlayOptions, stateSpaceOf, Trial } from "../model/trial";
import type { Fraction } from "./fraction";
import { fractionBits, PathWeights } from "./path-weights";

/** About how many random paths the estimate of the work rests on. */
const PROBES = 256;

/** Plays every way in which a roll can go, by answering the engine's draws with each of their answers in turn. */
export class Enumerator {
  readonly trial: Trial;
  readonly space: StateSpace;
  readonly hands: readonly Hand[];
  readonly combinations: number;
  /** An estimate of the ways in which a new player's roll can go, each counted by its effort. */
  readonly pathsPerState: number;
  private readonly path = new DrawPath((ask) => this.vet(ask, nextAnswer(ask, -1)));
  private readonly weights = new PathWeights();
  private refusal: (() => never) | undefined;

  constructor(game: Game, options: PlayOptions) {
    this.space = stateSpaceOf(game, options);
    this.trial = new Trial(game, options.request);
    ({ hands: this.hands, combinations: this.combinations } = handsOf(this.trial));
    this.pathsPerState = this.estimatePaths();
    if (this.pathsPerState > MAX_PATHS)
      tooLarge(`a roll can go about ${showCount(this.pathsPerState)} ways`, MAX_PATHS);
  }

  /** Calls `visit` after each play, while the trial still shows it. Gives the effort of all the plays. */
  eachPath(state: State, visit: (hand: Hand) => void): number {
    const { trial, path } = this;
    // The estimate may have been low.
    const limit = 2 * MAX_PATHS;
    let plays = 0;
    this.space.enter(trial, state);
    trial.random = path;
    for (const hand of this.hands) {
      showDice(trial, hand.shown, hand.plan);
      const effort = effortOf(trial, hand);
      do {
        path.rewind();
        trial.play();
        this.refusal?.();
        plays += effort;
        if (plays > limit) tooLarge(`a roll can go more than ${showCount(limit)} ways`, MAX_PATHS);
        visit(hand);
      } while (path.advance(nextAnswer));
    }
    return plays;
  }

  /** The chance of the play that is being visited. */
  probability(hand: Hand): number {
    return hand.probability * this.weights.probability(this.path);
  }

  exact(hand: Hand): Fraction {
    return this.weights.exact(this.path, hand.exact);
  }

  example(state: State): Example {
    return exampleOf(this.trial, this.path, this.space, state);
  }

  /** Notes a draw that cannot be enumerated. It is refused after the play, where no fallback of the game's can catch it. */
  private vet(ask: Ask, answer: number): number {
    const at = this.trial.step.mode?.path ?? this.trial.at;
    if (ask.size === MAX_BOUND) {
      const message = `This draws a continuous number, so there are no exact odds. ${USE_SIMULATE} Or draw with dice:uniform_int.`;
      this.refusal = () => {
        throw new AnalysisError("continuous", message, at);
      };
    } else if (ask.size > MAX_PATHS)
      this.refusal = () => tooLarge(`one draw has ${showCount(ask.size)} outcomes`, MAX_PATHS, at);
    else if (ask.binomial && this.space.span === 1 && fractionBits(ask) > MAX_FRACTION_BITS) {
      this.refusal = () =>
        tooLarge(`a binomial's fractions have ${showCount(fractionBits(ask))} bits`, MAX_FRACTION_BITS, at);
    }
    return answer;
  }

  /** Knuth's estimate of a tree's size: along a random path, multiply the numbers of branches. */
  private estimatePaths(): number {
    const { trial, hands } = this;
    const random = seededRandom("estimate");
    let branches = 1;
    const probe = new DrawPath((ask) => {
      const possible =
        ask.table &&
        Array.from({ length: ask.size }, (_, answer) => answer).filter((answer) => isPossible(ask, answer));
      branches *= possible?.length ?? ask.size;
      return this.vet(ask, possible ? (possible[random.int(possible.length)] ?? 0) : random.int(ask.size));
    });
    const probes = Math.ceil(PROBES / hands.length);
    let total = 0;
    this.space.enter(trial, this.space.fresh);
    trial.random = probe;
    for (const { shown, plan } of hands) {
      let [sum, count] = [0, 0];
      do {
        branches = 1;
        probe.rewind([]);
        showDice(trial, shown, plan);
        trial.play();
        this.refusal?.();
        sum += branches;
      } while (++count < probes && probe.asks.length > 0);
      total += (effortOf(trial, { shown, plan }) * sum) / count;
    }
    return total;
  }
}
