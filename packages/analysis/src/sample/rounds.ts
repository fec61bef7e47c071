import type { Failure } from "@dice/core/runtime";
import { Interner } from "../math/interner";
import { Integers } from "../math/lists";
import { ERROR_EVENT, OUTCOMES } from "../model/events";
import type { Pay, Spend, TransitionLabel } from "../model/labels";
import { type SeatSummary, seatSummariesOf } from "./seat-totals";
import { ENDS_ROUND, type Tape } from "./tape";

/** All that the figures need of one round, besides how often each kind of step was played. */
export interface Summary {
  /** Its outcome, and all else that happened in it, each once. */
  readonly events: readonly number[];
  readonly pays: readonly Pay[];
  readonly spends: readonly Spend[];
  readonly failure: Failure | undefined;
  /** Empty in a game for one. */
  readonly seats: readonly SeatSummary[];
}

/** The most transitions that are learned, and the bits of the hash by which the latest are looked up. */
const MAX_TRANSITIONS = 100_000;
const HASH_BITS = 14;

const UNBEGUN: Summary = { events: [], pays: [], spends: [], failure: undefined, seats: [] };

/** A round that had come so far, after these steps. `seatCount` is 0 in a game for one. */
function summaryAfter(before: Summary, steps: readonly TransitionLabel[], seatCount: number): Summary {
  const events = new Set(before.events.slice(1));
  const pays = new Map(before.pays.map((pay) => [pay.resource, pay]));
  const spent = new Map(before.spends.map(({ resource, amount }) => [resource, amount]));
  for (const step of steps) {
    for (const event of step.events) events.add(event);
    for (const { resource, reward, payout } of step.pays) {
      const sum = pays.get(resource);
      pays.set(resource, { resource, reward: reward + (sum?.reward ?? 0), payout: payout + (sum?.payout ?? 0) });
    }
    for (const { resource, amount } of step.spends) spent.set(resource, amount + (spent.get(resource) ?? 0));
  }
  const { failure, pends } = steps.at(-1) ?? {};
  const paid = Array.from(pays.values());
  const isPaid = paid.some(({ reward }) => reward > 0);
  const outcome = failure ? ERROR_EVENT : OUTCOMES.indexOf(pends ? "mode" : isPaid ? "reward" : "none");
  return {
    events: [outcome, ...Array.from(events).sort((a, b) => a - b)],
    pays: paid,
    spends: Array.from(spent, ([resource, amount]) => ({ resource, amount })),
    failure,
    seats: seatCount > 0 ? seatSummariesOf(steps, seatCount) : before.seats,
  };
}

function keyOf({ events, pays, spends, failure }: Summary): string {
  let key = `${failure ? JSON.stringify(failure) : ""} ${events}`;
  for (const { resource, reward, payout } of pays) key += ` ${reward} ${payout} ${resource.length} ${resource}`;
  for (const { resource, amount } of spends) key += ` -${amount} ${resource.length} ${resource}`;
  return key;
}

/** Hears that an entry came this many times on a tape, and took its rounds to the summary with this number. */
export type Listener = (entry: number, number: number, times: number) => void;

/** Where a transition is among the latest. */
function placeOf(state: number, entry: number): number {
  return ((Math.imul(state, 613) + (entry >> 5) + (entry << 9)) & ((1 << HASH_BITS) - 1)) << 2;
}

/**
 * Sums up the rounds on a tape. It is a finite automaton that is built as it is needed: a state is the summary of a round so
 * far, and each entry leads to the next. So rounds that come out alike share a number, whichever way they went.
 */
export class Rounds {
  /** By number. Those from `kept` on hold only until the next tape is read. */
  readonly summaries: Summary[] = [UNBEGUN];
  kept = 1;
  /** The number of each round on the last tape. */
  readonly numbers = new Integers();
  private readonly byKey = new Map<string, number>();
  /** The transitions, by state and entry, and the state that each leads to. */
  private transitions = new Interner();
  private targets = new Integers();
  /** By hash, in fours: a transition's state, entry and target, and how often it has come on this tape. */
  private readonly latest = new Int32Array(4 << HASH_BITS);
  /** The places of those that have come. */
  private readonly met = new Integers();
  private state = 0;
  private tape: Tape | undefined = undefined;
  private room: number;

  /** `seatCount` is 0 in a game for one. Matches hardly ever come out alike, so none is kept. */
  constructor(private readonly seatCount: number = 0) {
    this.room = seatCount > 0 ? 0 : MAX_TRANSITIONS;
  }

  read(tape: Tape, listener?: Listener): void {
    const { numbers, met } = this;
    const { items, length } = tape;
    if (this.summaries.length > this.kept) this.summaries.length = this.kept;
    if (tape !== this.tape) {
      // Another tape's entries stand for other steps.
      [this.tape, this.transitions, this.targets] = [tape, new Interner(), new Integers()];
      this.latest.fill(-1);
    }
    if (numbers.items.length < length) [numbers.items, met.items] = [items.slice(), items.slice()];
    numbers.length = 0;
    met.length = 0;
    for (let at = this.follow(tape, 0); at < length; at = this.follow(tape, at)) {
      if (this.learn(tape, items[at] ?? 0, listener)) continue;
      const rest: TransitionLabel[] = [];
      for (let entry = 0; (entry & ENDS_ROUND) === 0; ) {
        entry = items[at++] ?? ENDS_ROUND;
        tape.labelsOf(entry, rest);
        if (entry & ENDS_ROUND) numbers.push(this.numberAfter(rest));
        listener?.(entry, numbers.items[numbers.length - 1] ?? 0, 1);
      }
      this.state = 0;
    }
    for (let index = 0; index < met.length; index++) this.report(met.items[index] ?? 0, listener);
  }

  /** Reads a tape of one round, and gives its number. */
  numberOf(tape: Tape): number {
    this.read(tape);
    return this.numbers.items[0] ?? 0;
  }

  summaryOf(number: number): Summary {
    return this.summaries[number] ?? UNBEGUN;
  }

  /** Reads the tape from one place up to the first entry that is not among the latest transitions, whose place it gives. */
  private follow({ items, length }: Tape, from: number): number {
    const { latest, numbers, met } = this;
    const [ended, places] = [numbers.items, met.items];
    let [at, count, metCount, state] = [from | 0, numbers.length | 0, met.length | 0, this.state | 0];
    for (; at < length; at++) {
      const entry = items[at] ?? 0;
      const place = placeOf(state, entry);
      if (latest[place] !== state || latest[place + 1] !== entry) break;
      const target = latest[place + 2] ?? 0;
      const times = latest[place + 3] ?? 0;
      latest[place + 3] = (times + 1) | 0;
      if (times === 0) places[metCount++] = place;
      // Where rounds end is hard for the processor to guess, so this does not branch on it.
      ended[count] = target;
      count = (count + (entry & ENDS_ROUND)) | 0;
      state = target & ((entry & ENDS_ROUND) - 1);
    }
    numbers.length = count;
    met.length = metCount;
    this.state = state;
    return at;
  }

  private report(place: number, listener: Listener | undefined): void {
    const { latest } = this;
    const times = latest[place + 3] ?? 0;
    if (times > 0) listener?.(latest[place + 1] ?? 0, latest[place + 2] ?? 0, times);
    latest[place + 3] = 0;
  }

  /** Puts an entry from the present state among the latest transitions. Gives false if it is new, and there is no room. */
  private learn(tape: Tape, entry: number, listener: Listener | undefined): boolean {
    const { transitions, targets, state, latest } = this;
    transitions.add(state);
    transitions.add(entry);
    const transition = transitions.intern(this.room > 0);
    if (transition < 0) return false;
    if (transition === targets.length) {
      targets.push(this.numberAfter(tape.labelsOf(entry)));
      this.room--;
    }
    const place = placeOf(state, entry);
    this.report(place, listener);
    latest[place] = state;
    latest[place + 1] = entry;
    latest[place + 2] = targets.items[transition] ?? 0;
    return true;
  }

  private numberAfter(steps: readonly TransitionLabel[]): number {
    const summary = summaryAfter(this.summaryOf(this.state), steps, this.seatCount);
    if (this.seatCount > 0) return this.summaries.push(summary) - 1;
    const key = keyOf(summary);
    const number = this.byKey.get(key) ?? this.summaries.push(summary) - 1;
    if (this.room > 0) {
      this.byKey.set(key, number);
      this.kept = this.summaries.length;
    }
    return number;
  }
}
