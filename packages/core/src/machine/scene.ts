import { payable } from "../effects/purse";
import type { Amount, Dice } from "../model/dice";
import { countNew } from "../state/stocks";
import type { Machine } from "./machine";

/** Lets formulas see the position as it is now. They see no later change until this is called again. */
export function readPosition({ program, position: { slots }, values }: Machine): void {
  for (const { slot, variable } of program.layout.counters) values[variable] = slots[slot] ?? 0;
  for (const { slot, span: [from, to] = [0, 0] } of program.slotSums) {
    let sum = 0;
    for (let at = from; at < to; at++) sum += slots[at] ?? 0;
    values[slot] = sum;
  }
}

/** Puts dice in view. `selected` are their places, if the player picked them out. */
export function view(machine: Machine, dice: Dice, selected?: readonly number[]): void {
  machine.view = dice;
  machine.selected = selected;
  const { newCountSlot } = machine.program;
  if (newCountSlot >= 0) machine.values[newCountSlot] = countNew(dice, machine.position.slots);
}

/** What a price comes to at the round's multiplier; 0 if there is none. */
export function chargeOf(machine: Machine, cost: Amount | undefined): number {
  return cost === undefined ? 0 : payable(machine.read(cost.term) * machine.multiplier, cost.resource, cost.path);
}
