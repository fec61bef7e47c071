import { payable } from "../effects/purse";
import type { Dice, Price } from "../model/dice";
import type { Layout, Position } from "../model/position";
import type { Variable } from "../model/usage";
import { countNew } from "../state/albums";
import type { Machine } from "./machine";

function sumOf({ span: [from, to] = [0, 0], fullSum }: Variable, { slots, marks }: Position, layout: Layout): number {
  const changed = fullSum === undefined ? undefined : marks?.get(from);
  let sum = changed ? (fullSum ?? 0) : 0;
  if (changed) for (const rank of changed) sum += (slots[from + rank] ?? 0) - (layout.slots[from + rank]?.start ?? 0);
  else for (let at = from; at < to; at++) sum += slots[at] ?? 0;
  return sum;
}

/** Lets formulas see the position as it is now. They see no later change until this is called again. */
export function readPosition({ program: { layout, slotSums }, position, values }: Machine): void {
  for (const { slot, variable } of layout.counters) values[variable] = position.slots[slot] ?? 0;
  if (slotSums.length > 0) for (const variable of slotSums) values[variable.slot] = sumOf(variable, position, layout);
}

/** Puts dice in view. `selected` are their places, if the player picked them out. */
export function view(machine: Machine, dice: Dice, selected?: readonly number[]): void {
  machine.view = dice;
  machine.selected = selected;
  const { newCountSlot } = machine.program;
  if (newCountSlot >= 0) machine.values[newCountSlot] = countNew(dice, machine.position.slots);
}

/** What a price comes to at the round's multiplier; 0 if there is none. */
export function chargeOf(machine: Machine, price: Price | undefined): number {
  if (price === undefined) return 0;
  const { resource, term, path, isFlat } = price;
  return payable(machine.read(term) * (isFlat ? 1 : machine.multiplier), resource, path);
}
