import { payable } from "../effects/purse";
import type { Dice, Price } from "../model/dice";
import type { Layout, Position } from "../model/position";
import type { Variable } from "../model/usage";
import { countNew } from "../state/albums";
import type { Machine } from "./machine";

function sumOf({ span, fullSum = 0 }: Variable, { slots, marks }: Position, layout: Layout): number {
  const from = span?.[0] ?? 0;
  const changed = marks?.get(from);
  let sum = changed ? fullSum : 0;
  if (changed) for (const rank of changed) sum += (slots[from + rank] ?? 0) - (layout.slots[from + rank]?.start ?? 0);
  else for (let at = from; at < (span?.[1] ?? 0); at++) sum += slots[at] ?? 0;
  return sum;
}

/** Lets formulas see the position as it is now. They see no later change until this is called again. */
export function readPosition({ program: { layout, slotCopies, slotSums }, position, values }: Machine): void {
  const { slots } = position;
  for (let at = 0; at < slotCopies.length; at += 2) values[slotCopies[at] ?? 0] = slots[slotCopies[at + 1] ?? 0] ?? 0;
  for (const variable of slotSums) values[variable.slot] = sumOf(variable, position, layout);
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
