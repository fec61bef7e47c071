import { payable } from "../../effects/purse";
import type { Machine } from "../../machine/machine";
import { readPosition } from "../../machine/scene";
import type { Rule } from "../../model/rules";
import type { Rewards, RollRequest } from "../../model/stored";
import type { Setting } from "../../model/wording";
import { turnTo } from "../../state/seats";
import type { Game } from "../game";
import { readRequest } from "../request";
import { withMachine } from "../with-machine";
import { type CounterWords, counterWords } from "./counters";
import { isPublic } from "./secrets";
import type { Speaker } from "./speaker";

/** One seat of a match, as all may see it. */
export interface SeatWords {
  readonly seat: number;
  /** What `winner` would read now. Null if that is secret. */
  readonly score: number | null;
  /** Its public `perSeat` counters, but for one that is the score itself. */
  readonly counters: readonly CounterWords[];
}

/** The machine's position, with the dice that are in view. */
export function settingOf({ position, multiplier, seatCount, request, view }: Machine): Setting {
  return { slots: position.slots, multiplier, seatCount, request, dice: view };
}

/** Reads the position as if a seat were in turn, and then puts it back, with whatever `read` has changed. */
function asSeat<Value>(machine: Machine, seat: number, read: () => Value): Value {
  const { slots, marks } = machine.position;
  const before = slots.slice();
  // A refill replaces a stock's list of marked faces, and the machine's next call goes by that list.
  const marksBefore = new Map(marks);
  turnTo(machine.program.layout, slots, seat, machine.seatCount);
  try {
    return read();
  } finally {
    slots.set(before);
    for (const [firstSlot, ranks] of marksBefore) marks?.set(firstSlot, ranks);
    readPosition(machine);
  }
}

/** That of the seat in turn. A formula that is meant for the end of a match may fail before it. */
function scoreIn(machine: Machine): number | null {
  const { program } = machine;
  if (!program.winner || !isPublic(program.winner.named)) return null;
  readPosition(machine);
  try {
    return machine.read(program.winner.score) + 0;
  } catch {
    return null;
  }
}

/** Each seat's score, from seat 1 on. Empty in a game for one. */
export function scoresIn(machine: Machine): (number | null)[] {
  if (!machine.program.winner) return [];
  return Array.from({ length: machine.seatCount }, (_, place) => asSeat(machine, place + 1, () => scoreIn(machine)));
}

export function seatWords(game: Game, speaker: Speaker, machine: Machine): SeatWords[] {
  const { highest, lowest } = game.config.winner ?? {};
  const isShown = ({ name, isPerSeat }: CounterWords): boolean =>
    isPerSeat && `counter_${name}` !== (highest ?? lowest);
  return scoresIn(machine).map((score, place) => ({
    seat: place + 1,
    score,
    counters: asSeat(machine, place + 1, () => counterWords(game, speaker, settingOf(machine)).filter(isShown)),
  }));
}

/** What a choice, with the dice and picks in view, would add to the score of the seat in turn. Null if it cannot be told. */
export function scoredBy(machine: Machine, { actions }: Rule): number | null {
  const { program } = machine;
  const writers = actions.filter(({ summary }) => summary.writes.length > 0);
  const isCounted = program.layout.counters.some(
    ({ isPublic, countOn, resetOn }) => isPublic && (countOn ?? resetOn) !== undefined,
  );
  if (!program.winner || isCounted || !writers.every(({ summary }) => isPublic(summary.reads))) return null;
  return asSeat(machine, machine.seat, () => {
    const before = scoreIn(machine);
    try {
      for (const { run } of writers) run(machine);
    } catch {
      return null;
    }
    const after = scoreIn(machine);
    return before === null || after === null ? null : after - before;
  });
}

/** What the winners of such a match will share; null if that depends on how it goes. */
export function fixedPrize(game: Game, request: RollRequest): Rewards | null {
  const { winner, rollNeeds } = game.program;
  if (!winner?.isPrizeFixed) return null;
  return withMachine(game, (machine) => {
    readRequest(machine, request, rollNeeds);
    const prize: Rewards = {};
    for (const { resource, term, path } of winner.prize)
      prize[resource] = payable(machine.read(term) * machine.multiplier, resource, path);
    return prize;
  });
}
