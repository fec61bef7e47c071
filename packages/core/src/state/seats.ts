import { MAX_SEATS } from "../format/limits";
import type { GameConfig } from "../format/schema";
import { seatRangeOf } from "../format/seat-range";
import type { Counter, Layout, Seats, Slot } from "../model/position";
import type { Holding, Moment, StateKindOf } from "../model/state-kind";
import { entryOf, type GameState, type NextRound, type NextState } from "../model/stored";
import { fitted } from "./counters";

// A position sees the table from the seat in turn: a `perSeat` counter's own slot is that seat's, and the other seats'
// follow in the order of play. Passing the turn moves them round. So all that reads or changes a counter works on the
// seat in turn unasked, and positions that differ only in who sits where have the same slots, but for the seat's number.

/** A match's slots. `othersAt` has that of each `perSeat` counter, by name. */
export interface DeclaredSeats extends Seats {
  readonly othersAt: ReadonlyMap<string, number>;
}

export function declareSeats(config: GameConfig, slots: Slot[]): DeclaredSeats | undefined {
  const range = seatRangeOf(config.seats);
  if (!range) return undefined;
  const most = Math.min(range.max, MAX_SEATS);
  const slot = slots.push({ min: 1, max: most, start: 1, scope: "round" }) - 1;
  const othersAt = new Map<string, number>();
  for (const { name, min, max, start, perSeat } of config.counters) {
    if (!perSeat) continue;
    othersAt.set(name, slots.length);
    for (let other = 1; other < most; other++) slots.push({ min, max, start, scope: "round" });
  }
  return { min: range.min, max: most, slot, othersAt };
}

/** How many seats after the one in turn this one plays. */
export function seatsAhead(seat: number, inTurn: number, count: number): number {
  return (seat - inTurn + count) % count;
}

/** The slot of a `perSeat` counter's value for the seat that plays this many after the one in turn. */
export function slotAhead({ slot, othersAt }: Counter, ahead: number): number {
  return ahead === 0 ? slot : othersAt + ahead - 1;
}

function nameAt({ seatNames }: Counter, seat: number): string {
  return seatNames[seat - 1] ?? "";
}

/** Gives the turn to a seat. */
export function turnTo({ seats, counters }: Layout, slots: Float64Array, seat: number, count: number): void {
  if (seats === undefined) return;
  const turns = seatsAhead(seat, slots[seats.slot] ?? 1, count);
  slots[seats.slot] = seat;
  for (const counter of counters) {
    for (let turn = 0; turn < turns && counter.othersAt >= 0; turn++) {
      const passed = slots[counter.slot] ?? 0;
      for (let ahead = 1; ahead < count; ahead++)
        slots[slotAhead(counter, ahead - 1)] = slots[slotAhead(counter, ahead)] ?? 0;
      slots[slotAhead(counter, count - 1)] = passed;
    }
  }
}

/** The counters' values by name, a `perSeat` one's as `<name>_<seat>`: all of them, or only those that a client may see. */
export function counterValues(
  layout: Layout,
  { position, seatCount }: Moment,
  onlyPublic: boolean,
): Record<string, number> {
  const { slots } = position;
  const values: Record<string, number> = {};
  for (const counter of layout.counters) {
    if (onlyPublic && !counter.isPublic) continue;
    if (counter.othersAt < 0) values[counter.name] = slots[counter.slot] ?? 0;
    else {
      const inTurn = slots[layout.seats?.slot ?? 0] ?? 1;
      for (let seat = 1; seat <= seatCount; seat++)
        values[nameAt(counter, seat)] = slots[slotAhead(counter, seatsAhead(seat, inTurn, seatCount))] ?? 0;
    }
  }
  return values;
}

/** What all the holdings of one game share. */
interface Table {
  readonly seats: Seats;
  readonly counters: readonly Counter[];
}

class Turn implements Holding {
  constructor(
    private readonly table: Table,
    private readonly seat: number,
    private readonly count: number,
    /** Counter by counter, each seat's value from seat 1 on. */
    private readonly values: readonly number[],
  ) {}

  load({ position: { slots } }: Moment): void {
    const { table, count, values } = this;
    slots[table.seats.slot] = this.seat;
    let index = 0;
    for (const counter of table.counters)
      for (let seat = 1; seat <= count; seat++)
        slots[slotAhead(counter, seatsAhead(seat, this.seat, count))] = values[index++] ?? 0;
  }

  after({ position: { slots }, seatCount }: Moment): Holding {
    const { table } = this;
    const inTurn = slots[table.seats.slot] ?? 1;
    const values: number[] = [];
    for (const counter of table.counters)
      for (let seat = 1; seat <= seatCount; seat++)
        values.push(slots[slotAhead(counter, seatsAhead(seat, inTurn, seatCount))] ?? 0);
    return new Turn(table, inTurn, seatCount, values);
  }

  save(_: NextState, round: NextRound | undefined): void {
    if (round === undefined) return;
    round.seat = this.seat;
    let index = 0;
    for (const counter of this.table.counters)
      for (let seat = 1; seat <= this.count; seat++) round.counters[nameAt(counter, seat)] = this.values[index++] ?? 0;
  }
}

function openTurn(table: Table, { round }: GameState): Holding {
  const count = Math.min(round?.request.seats ?? table.seats.min, table.seats.max);
  const values: number[] = [];
  for (const counter of table.counters)
    for (let seat = 1; seat <= count; seat++)
      values.push(fitted(counter, entryOf(round?.counters, nameAt(counter, seat))));
  return new Turn(table, Math.min(round?.seat ?? 1, count), count, values);
}

export const seats: StateKindOf = (layout) => {
  if (layout.seats === undefined) return undefined;
  const table = { seats: layout.seats, counters: layout.counters.filter(({ othersAt }) => othersAt >= 0) };
  return {
    open: (state) => openTurn(table, state),
    reset({ slots }) {
      slots[table.seats.slot] = 1;
      for (const { othersAt, start } of table.counters) slots.fill(start, othersAt, othersAt + table.seats.max - 1);
    },
    afterStep({ position, seatCount }, { passesTo }) {
      if (passesTo !== undefined) turnTo(layout, position.slots, passesTo, seatCount);
    },
  };
};
