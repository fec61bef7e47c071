import { type RandomSource, seededRandom } from "@dice/random";
import type { Explorer, Option } from "../../model/explorer";
import { unseenSlots } from "../../model/unseen";
import { type Valuation, valuationOf } from "../../model/valuation";
import { guessesAt } from "./guesses";
import { nearestHorizon } from "./horizon";
import { type Horizon, Playout } from "./playout";
import { TreeSearch } from "./tree-search";
import { goTo, type Place, placeOf, Walker } from "./walker";

/** What a search may spend on one move. */
export interface Budget {
  readonly playouts: number;
  /** The share of its time that is gone; always 0 where there is no clock. */
  elapsed(): number;
}

/** The share of the time that may go on getting ready. */
const PREPARATION = 0.25;

/** Searches one game's positions, with an explorer that keeps seats and is its alone. */
export class Searcher {
  /** The steps that its searches have played. */
  steps = 0;
  private readonly unseen: readonly number[];
  private readonly valuation: Valuation;
  private readonly walker: Walker;

  constructor(private readonly explorer: Explorer) {
    this.unseen = unseenSlots(explorer.game);
    this.valuation = valuationOf(explorer.game);
    this.walker = new Walker(explorer.machine);
  }

  /** How far playouts should go, as judged from a round's beginning. */
  horizonAtStart(): Horizon {
    const { explorer, valuation } = this;
    explorer.restart();
    const { machine } = explorer;
    const [start, random] = [placeOf(machine), seededRandom("horizon")];
    const playout = new Playout(this.walker, valuation, random);
    const horizon = playout.horizonAt(start, () => false);
    goTo(machine, start);
    return Number.isFinite(horizon.turns) ? nearestHorizon(this.walker, playout, horizon, random) : horizon;
  }

  /**
   * The option that a search finds best, of these at a position. With a `horizon` it is a short one: it judges no horizon of
   * its own, and grows no tree.
   */
  best(
    at: Place,
    options: readonly Option[],
    random: RandomSource,
    budget: Budget,
    horizon?: Horizon,
  ): Option | undefined {
    const { explorer, unseen } = this;
    const { machine } = explorer;
    goTo(machine, at);
    const { seat } = machine;
    const isLate = (): boolean => budget.elapsed() > PREPARATION;
    const places = unseen.length > 0 ? guessesAt(explorer, this.walker, unseen, random, isLate) : [at];
    const [place = at] = places;
    const playout = new Playout(this.walker, this.valuation, random);
    playout.horizon = horizon ?? playout.horizonAt(place, isLate);
    const spent = (playouts: number): number => Math.max(playouts / budget.playouts, budget.elapsed());
    const isFlat = unseen.length > 0 || horizon !== undefined;
    const best = new TreeSearch(explorer, playout, { places, isFlat, random, spent }).best(options, seat);
    this.steps += playout.allSteps;
    return best;
  }
}
