import type { FaceSet } from "../model/dice";
import type { Layout } from "../model/position";
import type { Counts, GameState, Tallies } from "../model/stored";
import { entryOf } from "./load-slots";

export type Writable<Value> = { -readonly [Key in keyof Value]: Value[Key] };

/** A state that is being made. */
export interface NextState extends Writable<GameState> {
  counters: Record<string, number>;
  cooldowns: Writable<GameState["cooldowns"]>;
}

function saveStock(set: FaceSet, slots: Float64Array, to: Writable<Tallies>): void {
  const drawn: Record<string, number> = {};
  const before: Counts = entryOf(to.drawn, set.diceSetId) ?? {};
  for (const key in before) if (!set.byKey.has(key)) drawn[key] = before[key] ?? 0;
  for (const { key, rank, stock } of set.faces) {
    const taken = stock - (slots[set.stockAt + rank] ?? 0);
    if (taken > 0) drawn[key] = taken;
  }
  to.drawn = { ...to.drawn, [set.diceSetId]: drawn };
}

/** Writes the slots that outlast a round into a copy of the state. Entries that the config no longer has are kept. */
export function savePlayerSlots(layout: Layout, slots: Float64Array, state: NextState, stake: number): void {
  for (const { name, slot, scope, perStake } of layout.counters) {
    const value = slots[slot] ?? 0;
    if (scope === "round") continue;
    if (!perStake) state.counters[name] = value;
    else {
      const plain = entryOf(state.counters, name);
      const moved = plain === undefined ? undefined : { [layout.lowestStake]: plain };
      state.stakes = { ...state.stakes, [name]: { ...entryOf(state.stakes, name), ...moved, [stake]: value } };
      if (moved) delete state.counters[name];
    }
  }
  for (const set of layout.stocks) if (set.refill !== "round") saveStock(set, slots, state);
  for (const { diceSetId, faces, byKey, albumAt } of layout.albums) {
    const owned = (entryOf(state.collected, diceSetId) ?? []).filter((key) => !byKey.has(key));
    for (const { key, rank } of faces) if (slots[albumAt + rank]) owned.push(key);
    state.collected = { ...state.collected, [diceSetId]: owned };
  }
}

/** The slots that last only for the round. */
export function roundTallies(layout: Layout, slots: Float64Array): Tallies {
  const counters: Record<string, number> = {};
  const tallies = { counters };
  for (const { name, slot, scope } of layout.counters) if (scope === "round") counters[name] = slots[slot] ?? 0;
  for (const set of layout.stocks) if (set.refill === "round") saveStock(set, slots, tallies);
  return tallies;
}
