import type { Face, Plan, Rule } from "@dice/core/engine";
import type { Failure, Game, RollRequest } from "@dice/core/runtime";
import { NO_MATCH_EVENT } from "../model/events";
import { type Example, exampleOf } from "../model/example";
import { effortOf, showDice } from "../model/hands";
import { type State, StateIndex, StateSpace } from "../model/state-space";
import { Trial } from "../model/trial";
import { DrawSampler } from "./draw-sampler";
import type { Probe } from "./requests";
import { type Survey, surveyOf } from "./survey";

export interface FoundFailure {
  readonly failure: Failure;
  readonly example: Example;
  readonly guessed: boolean;
}

/** What became of a rule in the rolls whose dice left it a chance. */
export interface Contest {
  example: Example;
  /** The rules that stopped the matching first when it would, or might, have matched. */
  readonly hiddenBy: Set<Rule>;
}

/** What the states that are kept may take, in numbers; each has some besides its own. */
const STATE_ROOM = 10_000_000;
const STATE_OVERHEAD = 10;

/** Plays every roll that it can reach, from a new player on, with every request in turn, until its budget is spent. */
export class Search {
  readonly trial: Trial;
  readonly surveys = new Map<string, Survey>();
  /** By event: a roll in which it happens, with the plainest request that gives one. */
  readonly examples = new Map<number, Example>();
  readonly failures = new Map<string, FoundFailure>();
  /** By the rule's index. */
  readonly contests: (Contest | undefined)[];
  /** The keys of some combos that no rule matched. */
  readonly uncovered = new Set<string>();
  readonly draws: DrawSampler;
  /** A roll in which Lucky Dice ran. */
  luckyExample: Example | undefined;
  isSpent = false;
  plays = 0;
  /** How many states a player may reach: those found, unless the search ended with the plainest request unfinished. */
  readonly stateCount: number;
  readonly index: StateIndex;
  private readonly space: StateSpace;
  private readonly won: Uint8Array;

  constructor(
    game: Game,
    probes: readonly Probe[],
    readonly budget: number,
  ) {
    this.trial = new Trial(game, probes[0]?.request);
    this.draws = new DrawSampler(this.trial);
    this.trial.random = this.draws.path;
    this.contests = game.program.rules.map(() => undefined);
    this.won = new Uint8Array(game.program.rules.length);
    this.space = new StateSpace(game, 0);
    this.index = new StateIndex(this.space);
    const [firstSet, ...otherSets] = Array.from(game.program.startSets.keys());
    const lanes = probes.flatMap(({ request, guessed }) =>
      [undefined, ...otherSets].map((diceSetId) => {
        const { diceSetId: _, ...rest } = request;
        return {
          request: diceSetId ? { ...rest, diceSetId } : rest,
          setId: diceSetId ?? firstSet ?? "",
          guessed,
          done: 0,
        };
      }),
    );
    // The requests take turns at ever more states, so that a huge state space does not starve the later ones.
    for (let quota = 1; !this.isSpent && lanes.some(({ done }) => done < this.index.states.length); quota *= 4) {
      for (const lane of lanes) {
        this.trial.ask(lane.request);
        const survey = this.surveys.get(lane.setId) ?? surveyOf(this.trial);
        this.surveys.set(lane.setId, survey);
        const last = lane.done + (lane === lanes[0] ? quota * lanes.length : quota);
        for (
          let state = this.index.states[lane.done];
          state && lane.done < last && !this.isSpent;
          state = this.index.states[++lane.done]
        ) {
          this.playAll(state, survey, lane.guessed);
        }
      }
    }
    const found = this.index.states.length;
    this.stateCount = lanes[0]?.done === found ? found : this.space.span;
  }

  /** A new player's roll of these dice. */
  exampleWith(shown: Face[], request: RollRequest): Example {
    const { trial, space } = this;
    const { path } = this.draws;
    trial.ask(request);
    space.enter(trial, space.fresh);
    path.rewind([]);
    showDice(trial, shown);
    trial.play();
    return exampleOf(trial, path, space, space.fresh);
  }

  private playAll(state: State, { hands }: Survey, guessed: boolean): void {
    const { trial, draws, space, index, budget } = this;
    const mostStates = STATE_ROOM / (state.length + STATE_OVERHEAD);
    for (const rested of space.expiries(state)) index.numberOf(rested);
    space.enter(trial, state);
    for (const hand of hands) {
      const plan = showDice(trial, hand.shown, hand.plan);
      // Noting what became of each contender takes longer than asking it.
      const effort = effortOf(trial, hand) + (plan.contenders.length >> 4);
      draws.start(budget / (4 * hands.length * effort));
      do {
        draws.path.rewind();
        trial.play();
        index.numberOf(space.after(trial, state, trial.failure !== undefined));
        this.note(state, plan, guessed);
        this.plays += effort;
        this.isSpent = this.plays >= budget || index.states.length > mostStates;
        if (this.isSpent) return;
      } while (draws.advance());
    }
  }

  private note(state: State, { contenders }: Plan, guessed: boolean): void {
    const { trial } = this;
    const example = (): Example => exampleOf(trial, this.draws.path, this.space, state);
    for (const event of trial.events()) {
      const known = this.examples.get(event);
      if (!known || (known.request.triggerSource && !trial.request.triggerSource)) this.examples.set(event, example());
      if (event === NO_MATCH_EVENT && this.uncovered.size < 4) this.uncovered.add(trial.facts().normalizedKey);
    }
    if (trial.step.result || trial.step.fallback) this.luckyExample ??= example();
    const failure = trial.failure ?? trial.step.modeFailure;
    if (failure) {
      const key = `${failure.code} ${failure.path}`;
      const known = this.failures.get(key);
      if (!known || (known.guessed && !guessed)) this.failures.set(key, { failure, example: example(), guessed });
    }

    const { rules } = trial.step.matched;
    for (const { index } of rules) this.won[index] = 1;
    const last = rules[rules.length - 1];
    let isPast = false;
    for (const contender of contenders) {
      const { index, stops } = contender.rule;
      if (!this.won[index]) {
        this.contests[index] ??= { example: example(), hiddenBy: new Set() };
        const contest = this.contests[index];
        if (isPast && last && this.mightMatch(contender) && !contest.hiddenBy.has(last)) {
          if (contest.hiddenBy.size === 0) contest.example = example();
          contest.hiddenBy.add(last);
        }
      }
      isPast ||= contender.rule === last && stops;
    }
  }

  /** Asks a rule that the roll never came to, unless that would draw. */
  private mightMatch({ rule, test, range }: Plan["contenders"][number]): boolean {
    const { trial } = this;
    const value = range && trial.values[range.slot];
    if (range && value !== undefined && (value < range.low || value > range.high)) return false;
    try {
      return !test || rule.matcherUsage.readings.has("random") || test(trial);
    } catch {
      return false;
    }
  }
}
