import type { Plan } from "@dice/core/engine";
import type { RandomSource } from "@dice/random";
import { type Ask, answerFrom, DrawPath } from "../model/draw-path";
import type { State, StateSpace } from "../model/state-space";
import type { Footprint, Trial } from "../model/trial";
import type { Streak, Streaks } from "./streaks";

/** A state, and the rolls from it that have been played, by plan. */
export interface Place {
  readonly state: State;
  readonly byPlan: (Node | undefined)[];
  /** False if there was no room to remember it. */
  readonly kept: boolean;
}

/** A draw, and what came of each of its answers so far. */
interface Fork {
  readonly ask: Ask;
  readonly byAnswer: (Node | undefined)[];
}

/** The end of a roll. */
export interface Leaf {
  readonly ask: undefined;
  readonly footprint: Footprint;
  readonly ends: readonly Streak[];
  readonly next: Place;
  /** How often it has come up since it was last counted. */
  count: number;
}

type Node = Fork | Leaf;

/** Places, forks and leaves that one thread may keep. */
const ROOM = 200_000;

/** A draw with more answers than this would fill the tree with leaves that never come up again. */
const WIDEST_FORK = 20_000;

/**
 * Remembers what the engine did with each state, plan and run of answers, so that a roll which has been played before
 * costs only its draws. It draws just what `roll` would, in the same order, and knows nothing of any rule.
 */
export class RollTree {
  readonly start: Place;
  random: RandomSource;
  private readonly places = new Map<number | string, Place>();
  private readonly path = new DrawPath((ask) => answerFrom(ask, this.random));
  private readonly answers: number[] = [];
  private room = ROOM;

  constructor(
    private readonly trial: Trial,
    private readonly space: StateSpace,
    private readonly streaks: Streaks,
  ) {
    this.random = trial.random;
    trial.random = this.path;
    this.start = this.placeOf(space.fresh);
  }

  /** Finishes the roll whose dice the trial shows. */
  follow(place: Place, plan: Plan): Leaf {
    let node = plan.id < 0 ? undefined : place.byPlan[plan.id];
    let depth = 0;
    while (node !== undefined) {
      if (node.ask === undefined) return node;
      const answer = answerFrom(node.ask, this.random);
      this.answers[depth++] = answer;
      node = node.byAnswer[answer];
    }
    return this.grow(place, plan, this.answers.slice(0, depth));
  }

  private grow(place: Place, plan: Plan, drawn: number[]): Leaf {
    const { trial, space, path } = this;
    space.enter(trial, place.state);
    path.rewind(drawn);
    trial.forgetFacts();
    trial.play(plan);
    const footprint = trial.footprint();
    const next = this.placeOf(space.after(trial, place.state, trial.failure !== undefined));
    const leaf: Leaf = { ask: undefined, footprint, ends: this.streaks.endedBy(footprint), next, count: 0 };
    if (this.room <= 0 || !place.kept || plan.id < 0 || plan.readsOrder) return leaf;

    let [siblings, index] = [place.byPlan, plan.id];
    for (const [depth, ask] of path.asks.entries()) {
      if (ask.size > WIDEST_FORK) return leaf;
      const known = siblings[index];
      const fork = known?.ask ? known : { ask, byAnswer: [] };
      if (fork !== known) this.keep(siblings, index, fork);
      [siblings, index] = [fork.byAnswer, path.answers[depth] ?? 0];
    }
    this.keep(siblings, index, leaf);
    return leaf;
  }

  private keep(siblings: (Node | undefined)[], index: number, node: Node): void {
    // Filling the gap keeps the array quick to index; sixty-four empty entries take about as much as a node.
    this.room -= 1 + Math.max(0, index - siblings.length) / 64;
    while (siblings.length < index) siblings.push(undefined);
    siblings[index] = node;
  }

  private placeOf(state: State): Place {
    const key = this.space.keyOf(state);
    const known = this.places.get(key);
    if (known) return known;
    const place = { state, byPlan: [], kept: this.room-- > 0 };
    if (place.kept) this.places.set(key, place);
    return place;
  }
}
