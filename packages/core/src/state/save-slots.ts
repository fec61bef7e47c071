import type { FaceSet } from "../model/dice";
import type { Layout, Marks } from "../model/position";
import type { GameState, Tallies } from "../model/stored";
import { entryOf } from "./load-slots";
import { changedFaces } from "./stocks";

export type Writable<Value> = { -readonly [Key in keyof Value]: Value[Key] };

/** A state that is being made. */
export interface NextState extends Writable<GameState> {
  counters: Record<string, number>;
  cooldowns: Writable<GameState["cooldowns"]>;
}

/** Sets an entry of a map that is the state's own, or of a new one. */
function withEntry<Value>(map: Record<string, Value> | undefined, name: string, value: Value): Record<string, Value> {
  const own = map ?? {};
  own[name] = value;
  return own;
}

function saveStock(set: FaceSet, slots: Float64Array, to: Writable<Tallies>, marks: Marks | undefined): void {
  const drawn: Record<string, number> = {};
  const before = marks?.knowsAll ? undefined : entryOf(to.drawn, set.diceSetId);
  for (const key in before) if (!set.byKey.has(key)) drawn[key] = before[key] ?? 0;
  for (const { key, rank, stock } of changedFaces(set, set.stockAt, marks)) {
    const taken = stock - (slots[set.stockAt + rank] ?? 0);
    if (taken > 0) drawn[key] = taken;
  }
  to.drawn = withEntry(to.drawn, set.diceSetId, drawn);
}

function saveAlbum(set: FaceSet, slots: Float64Array, state: NextState, marks: Marks | undefined): void {
  const { diceSetId, byKey, albumAt } = set;
  const before = marks?.knowsAll ? undefined : entryOf(state.collected, diceSetId);
  const owned = before?.filter((key) => !byKey.has(key)) ?? [];
  marks?.get(albumAt)?.sort((a, b) => a.rank - b.rank);
  for (const { key, rank } of changedFaces(set, albumAt, marks)) if (slots[albumAt + rank]) owned.push(key);
  state.collected = withEntry<readonly string[]>(state.collected, diceSetId, owned);
}

/** Writes the slots that outlast a round into a copy of the state. Entries that the config no longer has are kept. */
export function savePlayerSlots(
  layout: Layout,
  slots: Float64Array,
  state: NextState,
  stake: number,
  marks?: Marks,
): void {
  for (const { name, slot, scope, perStake } of layout.counters) {
    const value = slots[slot] ?? 0;
    if (scope === "round") continue;
    if (!perStake) state.counters[name] = value;
    else {
      const plain = entryOf(state.counters, name);
      const byStake = { ...entryOf(state.stakes, name) };
      if (plain !== undefined) {
        byStake[layout.lowestStake] = plain;
        delete state.counters[name];
      }
      byStake[stake] = value;
      state.stakes = withEntry(state.stakes, name, byStake);
    }
  }
  for (const set of layout.stocks) if (set.refill !== "round") saveStock(set, slots, state, marks);
  for (const set of layout.albums) saveAlbum(set, slots, state, marks);
}

/** The slots that last only for the round. */
export function roundTallies(layout: Layout, slots: Float64Array, marks?: Marks): Tallies {
  const counters: Record<string, number> = {};
  const tallies = { counters };
  for (const { name, slot, scope } of layout.counters) if (scope === "round") counters[name] = slots[slot] ?? 0;
  for (const set of layout.stocks) if (set.refill === "round") saveStock(set, slots, tallies, marks);
  return tallies;
}
