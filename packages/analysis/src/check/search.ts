import { factsOf, type Phase, type Rule, readFacts, type Shortlist, shortlistOf } from "@dice/core/engine";
import type { Failure, Game, RollRequest } from "@dice/core/runtime";
import type { OnProgress } from "../basics/progress";
import { NO_MATCH_EVENT } from "../graph/events";
import { type Example, Examples, type Taken, takenAt } from "../graph/example";
import { effortOf } from "../graph/explore";
import { Explorer, type Option, VOID } from "../graph/explorer";
import { failureKey } from "../graph/footprints";
import type { Hand, Throw } from "../graph/throw";
import type { Trial } from "../graph/trial";
import { Integers } from "../math/lists";
import { DrawSampler } from "./draw-sampler";
import type { Probe } from "./requests";
import { type Survey, surveyOf } from "./survey";

/** A step that the search has seen. `Search.exampleOf` makes an example of it. */
export interface Sighting {
  readonly node: number;
  readonly taken: Taken | undefined;
  readonly request: RollRequest;
}

export interface FoundFailure {
  readonly failure: Failure;
  readonly seen: Sighting;
  readonly guessed: boolean;
}

/** What became of a rule in the steps whose dice left it a chance. */
export interface Contest {
  seen: Sighting;
  /** The rules that stopped the matching first when it would, or might, have matched. */
  readonly hiddenBy: Set<Rule>;
}

/** What the positions that are kept may take, in numbers; each has some besides its own. */
const POSITION_ROOM = 10_000_000;
const POSITION_OVERHEAD = 9;

const PLAYS_PER_REPORT = 50_000;

/** Just one hand: the first, or one with these dice. */
function firstHand(hands: readonly Hand[], ranks: readonly number[] | undefined): Hand[] {
  return hands.slice(0, 1).map((hand) => (ranks ? { ...hand, ranks, shortlist: undefined } : hand));
}

/** Plays every step that it can reach, from a new player on, with every request in turn, until its budget is spent. */
export class Search {
  readonly explorer: Explorer;
  readonly trial: Trial;
  /** The sets that a round may begin with. */
  readonly setIds: readonly string[];
  readonly surveys = new Map<Throw, Survey>();
  /** By event: a step in which it happens, with the plainest request that gives one. */
  readonly sightings = new Map<number, Sighting>();
  readonly failures = new Map<string, FoundFailure>();
  /** By the rule's index. */
  readonly contests: (Contest | undefined)[];
  /** The keys of some combos that no rule matched. */
  readonly uncovered = new Set<string>();
  readonly draws: DrawSampler;
  /** A step in which Lucky Dice ran. */
  luckySighting: Sighting | undefined;
  isSpent = false;
  plays = 0;
  private readonly lanes: readonly Probe[];
  private readonly openings = new Integers();
  /** The positions before this one have been played, or listed among the openings. */
  private settled = 0;
  private nextReport = PLAYS_PER_REPORT;
  private readonly won: Uint8Array;
  private readonly examples: Examples;
  private readonly made = new Map<Sighting, Example>();

  constructor(
    game: Game,
    probes: readonly Probe[],
    readonly budget: number,
    private readonly onProgress?: OnProgress,
  ) {
    this.setIds = Array.from(game.program.startSets.keys());
    this.lanes = probes.flatMap(({ request: { diceSetId: _, ...rest }, guessed }) =>
      this.setIds.map((diceSetId, index) => ({ request: index > 0 ? { ...rest, diceSetId } : rest, guessed })),
    );
    this.explorer = new Explorer(game, { requests: this.lanes.map(({ request }) => request), pace: 0 });
    this.trial = this.explorer.trial;
    this.draws = new DrawSampler(this.trial, budget);
    this.examples = new Examples(this.explorer, this.draws, this.handsOf);
    this.contests = game.program.rules.map(() => undefined);
    this.won = new Uint8Array(game.program.rules.length);

    const { explorer, openings } = this;
    explorer.here(-1);
    const lanes = explorer.optionsHere().map((option) => ({ option, done: 0 }));
    this.settle();
    // The requests take turns at ever more states, so that a huge state space does not starve the later ones.
    for (let quota = 1; !this.isSpent && lanes.some(({ done }) => done < openings.length); quota *= 4) {
      for (const lane of lanes) {
        const last = lane.done + (lane === lanes[0] ? quota * lanes.length : quota);
        for (; lane.done < Math.min(last, openings.length) && !this.isSpent; lane.done++) {
          const node = openings.items[lane.done] ?? 0;
          if (lane === lanes[0]) this.rest(node);
          this.playAll(node, lane.option);
          this.settle();
        }
      }
    }
  }

  /** A round that comes to a step which was seen. It moves the trial. */
  exampleOf(seen: Sighting): Example;
  exampleOf(seen: Sighting | undefined): Example | undefined;
  exampleOf(seen: Sighting | undefined): Example | undefined {
    if (seen && !this.made.has(seen)) this.made.set(seen, this.examples.of(seen.node, seen.taken));
    return seen && this.made.get(seen);
  }

  /** The first step that was seen, which failed only if they all do. */
  get plainest(): Sighting | undefined {
    return this.sightings.values().next().value ?? this.failures.values().next().value?.seen;
  }

  /** A new player's first throw with one of `setIds`, and the plainest request. */
  firstThrow(set: number): Throw | undefined {
    this.explorer.enter(0, set);
    return this.explorer.throwHere(0);
  }

  /** A new player's first step with one of `setIds` and these dice. */
  firstStep(set: number, ranks: readonly number[] | undefined): Sighting {
    const { explorer, draws } = this;
    explorer.enter(0);
    const option = explorer.optionsHere()[set];
    let taken: Taken | undefined;
    const take = (): boolean => {
      taken = option && takenAt(explorer, 0, option, draws);
      return true;
    };
    if (option) explorer.eachMove(0, option, draws, take, (thrown) => firstHand(this.handsOf(thrown), ranks));
    return { node: 0, taken, request: this.lanes[set]?.request ?? {} };
  }

  /** A new player's round with these dice, and a request that may not be among those that were searched. */
  exampleWith(request: RollRequest, ranks: readonly number[] | undefined): Example {
    const explorer = new Explorer(this.explorer.game, { requests: [request], pace: 0 });
    const draws = new DrawSampler(explorer.trial, 1);
    const examples = new Examples(explorer, draws, (thrown) =>
      firstHand(surveyOf(thrown, explorer.trial).hands, ranks),
    );
    return examples.of(
      explorer.here(-1),
      examples.find(0, () => true),
    );
  }

  readonly handsOf = (thrown: Throw): readonly Hand[] => {
    const known = this.surveys.get(thrown);
    if (known) return known.hands;
    const survey = surveyOf(thrown, this.trial);
    this.plays += survey.hands.length;
    // The throws from a stock are as many as its states, and the explorer drops them again.
    if (!survey.isWhole || thrown.set.stockAt < 0) this.surveys.set(thrown, survey);
    return survey.hands;
  };

  /** Plays every new position that lies inside a round, and lists the others. */
  private settle(): void {
    const { explorer, trial } = this;
    for (; this.settled < explorer.positions.size && !this.isSpent; this.settled++) {
      const node = this.settled;
      if (explorer.isOpening(node)) {
        this.openings.push(node);
        continue;
      }
      explorer.enter(node);
      const options = explorer.optionsHere();
      if (trial.failure) this.noteFailure(trial.failure, () => ({ node, taken: undefined, request: trial.request }));
      else if (options.length === 0) explorer.abort(node);
      for (const option of options) if (!this.isSpent) this.playAll(node, option);
    }
  }

  /** Finds the states that waiting leads to: each running cooldown in seconds, ended. */
  private rest(node: number): void {
    const { explorer } = this;
    for (const { slot, seconds } of explorer.game.program.layout.cooldowns) {
      if (seconds === undefined) continue;
      explorer.enter(node);
      explorer.positions.slots[slot] = 0;
      explorer.here(node);
    }
  }

  private playAll(node: number, option: Option): void {
    const { explorer, draws, budget } = this;
    const { positions } = explorer;
    const visit = (to: number): boolean => {
      const contenders = this.note(
        () => ({ node, taken: takenAt(explorer, node, option, draws), request: this.trial.request }),
        to,
      );
      // Noting what became of each contender takes longer than asking it.
      this.plays += effortOf(explorer, explorer.hand) + (contenders >> 4);
      this.isSpent =
        this.plays >= budget || positions.keys.words.length + POSITION_OVERHEAD * positions.size > POSITION_ROOM;
      if (this.plays >= this.nextReport) {
        this.nextReport += PLAYS_PER_REPORT;
        this.onProgress?.({ done: this.settled, total: positions.size, unit: "positions" });
      }
      return this.isSpent;
    };
    explorer.eachMove(node, option, draws, visit, this.handsOf);
  }

  private noteFailure(failure: Failure, sighting: () => Sighting): void {
    const guessed = this.lanes[this.explorer.request]?.guessed ?? false;
    const known = this.failures.get(failureKey(failure));
    if (!known || (known.guessed && !guessed))
      this.failures.set(failureKey(failure), { failure, seen: sighting(), guessed });
  }

  /** Gives the number of rules that the step's dice left a chance. */
  private note(sighting: () => Sighting, to: number): number {
    const { trial } = this;
    const { step } = trial;
    const { rules } = step.matched;
    // A later step that fails has still shown that its rules can win.
    const events = to === VOID ? rules.map(({ index }) => trial.firstRule + index) : trial.events();
    if (step.choice && trial.failure) events.push(trial.firstChoice + step.choice.rule.index);
    for (const event of events) {
      const known = this.sightings.get(event);
      if (!known || (known.request.triggerSource && !trial.request.triggerSource))
        this.sightings.set(event, sighting());
      if (event === NO_MATCH_EVENT && this.uncovered.size < 4 && step.dice)
        this.uncovered.add(factsOf(step.dice).normalizedKey);
    }
    if (step.result || step.fallback) this.luckySighting ??= sighting();
    const failure = trial.failure ?? step.modeFailure;
    if (failure) this.noteFailure(failure, sighting);
    if (step.choice || !step.dice) return 0;

    trial.view = step.dice;
    const { contenders } = this.explorer.hand?.shortlist ?? shortlistOf(step.phase.book, trial);
    for (const { index } of rules) this.won[index] = 1;
    const last = rules[rules.length - 1];
    let isPast = false;
    for (const contender of contenders) {
      const { index, stops } = contender.rule;
      if (!this.won[index]) {
        this.contests[index] ??= { seen: sighting(), hiddenBy: new Set() };
        const contest = this.contests[index];
        if (isPast && last && !contest.hiddenBy.has(last) && this.mightMatch(contender, step.phase)) {
          if (contest.hiddenBy.size === 0) contest.seen = sighting();
          contest.hiddenBy.add(last);
        }
      }
      isPast ||= contender.rule === last && stops;
    }
    return contenders.length;
  }

  /** Asks a rule that the step never came to, unless that would draw. */
  private mightMatch({ rule, test }: Shortlist["contenders"][number], { book }: Phase): boolean {
    const { trial } = this;
    try {
      // Numbering the next position may have worked out facts of other dice.
      readFacts(book.liveFacts, trial);
      return !test || rule.matcherUsage.readings.has("random") || test(trial);
    } catch {
      return false;
    }
  }
}
