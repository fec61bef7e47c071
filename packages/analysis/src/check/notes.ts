import {
  type Dice,
  factsOf,
  makeDice,
  type Phase,
  type Purse,
  type Rule,
  readFacts,
  type Shortlist,
  shortlistOf,
} from "@dice/core/engine";
import type { Failure, RollRequest } from "@dice/core/runtime";
import { NO_MATCH_EVENT } from "../model/events";
import type { Taken } from "../model/example";
import { type Explorer, VOID } from "../model/explorer";
import { failureKey } from "../model/labels";
import type { ObservedMachine } from "../model/observed-machine";
import type { OutcomeClass } from "../model/throw";
import type { Probe } from "./probes";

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
  /** It was met only in a round's first step. */
  readonly isAtStart: boolean;
}

/** What became of a rule in the steps whose dice left it a chance. */
export interface Contest {
  seen: Sighting;
  /** The rules that stopped the matching first when it would, or might, have matched. */
  readonly hiddenBy: Set<Rule>;
}

/** How many combos that no rule covers are named. */
const MOST_UNCOVERED = 4;

/** What a search has seen happen. */
export class Notes {
  /** By event: a step in which it happens, with the plainest request that gives one. */
  readonly sightings = new Map<number, Sighting>();
  readonly failures = new Map<string, FoundFailure>();
  /** By the rule's index. */
  readonly contests: (Contest | undefined)[];
  /** The keys of some combos that no rule matched. */
  readonly uncovered = new Set<string>();
  /** The indices of the phases that a round came to. */
  readonly phases = new Set<number>();
  /** The resources that were paid, with the path of a place that pays each. */
  readonly paid = new Map<string, string>();
  /** Some step cost something. */
  hasCharged = false;
  /** A step in which Lucky Dice ran. */
  luckySighting: Sighting | undefined;
  /** The outcome classes whose combos are in `uncovered`. Every state with the same throw meets them again. */
  private readonly named = new WeakSet<OutcomeClass>();
  private readonly won: Uint8Array;
  private readonly machine: ObservedMachine;

  constructor(
    private readonly explorer: Explorer,
    private readonly lanes: readonly Probe[],
  ) {
    const { game } = explorer;
    this.machine = explorer.machine;
    this.contests = game.program.rules.map(() => undefined);
    this.won = new Uint8Array(game.program.rules.length);
  }

  /** The first step that was seen, which failed only if they all do. */
  get plainest(): Sighting | undefined {
    return this.sightings.values().next().value ?? this.failures.values().next().value?.seen;
  }

  noteFailure(failure: Failure, sighting: () => Sighting, isAtStart: boolean): void {
    const guessed = this.lanes[this.explorer.request]?.guessed ?? false;
    const known = this.failures.get(failureKey(failure));
    const isPlainer =
      known &&
      (known.guessed === guessed
        ? known.seen.request.playerLevel === 0 && this.machine.playerLevel !== 0
        : known.guessed);
    if (!known || isPlainer || (known.isAtStart && !isAtStart && known.guessed === guessed))
      this.failures.set(failureKey(failure), { failure, seen: sighting(), guessed, isAtStart });
  }

  private noteUncovered(dice: Dice): void {
    const { outcomeClass } = this.explorer;
    if (!outcomeClass || this.named.has(outcomeClass)) return;
    this.named.add(outcomeClass);
    const { others = [] } = outcomeClass;
    for (const alike of [dice, ...others.map((ranks) => makeDice(dice.set, ranks))])
      if (this.uncovered.size < MOST_UNCOVERED) this.uncovered.add(factsOf(alike).normalizedKey);
  }

  private notePay(purse: Purse | undefined): void {
    if (purse)
      for (const { resource, path, paid } of purse.lines)
        if (paid > 0 && !this.paid.has(resource)) this.paid.set(resource, path);
  }

  /** Gives the number of rules that the step's dice left a chance. */
  note(sighting: () => Sighting, to: number): number {
    const { machine } = this;
    const { step } = machine;
    const { rules } = step.matched;
    // A later step that fails has still shown that its rules can win.
    const events = to === VOID ? rules.map(({ index }) => machine.firstRule + index) : machine.events();
    if (step.move && machine.failure) events.push(machine.firstChoice + step.move.choice.rule.index);
    for (const event of events) {
      const known = this.sightings.get(event);
      if (!known || (known.request.triggerSource && !machine.request.triggerSource))
        this.sightings.set(event, sighting());
      if (event === NO_MATCH_EVENT && step.dice && this.uncovered.size < MOST_UNCOVERED) this.noteUncovered(step.dice);
    }
    if (step.result || step.fallback) this.luckySighting ??= sighting();
    const failure = machine.failure ?? step.modeFailure;
    if (failure) this.noteFailure(failure, sighting, machine.wasFirst);
    this.hasCharged ||= step.cost > 0;
    this.notePay(step.rewards);
    this.notePay(step.payout);
    if (step.move || !step.dice) return 0;

    machine.view = step.dice;
    const { contenders } = this.explorer.outcomeClass?.shortlist ?? shortlistOf(step.phase.book, machine);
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
    const { machine } = this;
    try {
      // Numbering the next position may have worked out facts of other dice.
      readFacts(book.facts, machine);
      return !test || rule.matcherUsage.readings.has("random") || test(machine);
    } catch {
      return false;
    }
  }
}
