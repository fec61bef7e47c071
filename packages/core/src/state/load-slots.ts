import type { Counter, Layout, Marks } from "../model/position";
import type { GameState } from "../model/stored";
import { roundsOut } from "./cooldowns";
import { addToAlbum, emptyAlbum, fillStock, takeStock } from "./stocks";

/** An entry of a stored map. A name such as "constructor" finds only what the map itself holds. */
export function entryOf<Value>(map: Readonly<Record<string, Value>> | undefined, name: string): Value | undefined {
  const value = map?.[name];
  return typeof value === "function" ? undefined : value;
}

/** A value from before the counter was `perStake` is the lowest stake's, and the lowest stake's is one from after. */
function storedValue(counter: Counter, state: GameState, stake: number, lowestStake: number): number | undefined {
  if (counter.scope === "round") return entryOf(state.round?.counters, counter.name);
  const plain = entryOf(state.counters, counter.name);
  if (plain !== undefined && (!counter.perStake || stake === lowestStake)) return plain;
  const byStake = entryOf(state.stakes, counter.name);
  return counter.perStake ? byStake?.[stake] : byStake && Object.values(byStake)[0];
}

function loadFaces(layout: Layout, slots: Float64Array, state: GameState, marks: Marks | undefined): void {
  let knowsAll = true;
  for (const set of layout.stocks) {
    fillStock(set, slots, marks);
    const drawn = entryOf((set.refill === "round" ? state.round : state)?.drawn, set.diceSetId);
    for (const key in drawn) {
      const face = set.byKey.get(key);
      if (face) takeStock(set, face, drawn[key] ?? 0, slots, marks);
      else knowsAll = false;
    }
  }
  for (const set of layout.albums) {
    emptyAlbum(set, slots, marks);
    for (const key of entryOf(state.collected, set.diceSetId) ?? []) {
      const face = set.byKey.get(key);
      if (face) addToAlbum(set, face, slots, marks);
      else knowsAll = false;
    }
  }
  if (marks) marks.knowsAll = knowsAll;
}

/**
 * Fills a position's slots from a checked state, for a round with this number, stake and time.
 * What the state has not met is at its start, and what is past an edited bound is at that bound.
 */
export function loadSlots(
  layout: Layout,
  slots: Float64Array,
  state: GameState,
  round: number,
  stake: number,
  now: number | undefined,
  marks?: Marks,
): void {
  for (const counter of layout.counters) {
    const { slot, min, max, start } = counter;
    const value = storedValue(counter, state, stake, layout.lowestStake) ?? start;
    slots[slot] = Math.max(min, Math.min(max, value));
  }
  for (const cooldown of layout.cooldowns) {
    const last = entryOf(state.cooldowns, cooldown.resultKey);
    slots[cooldown.slot] = last === undefined ? 0 : roundsOut(cooldown, last, round, now);
  }
  if (layout.stocks.length + layout.albums.length > 0) loadFaces(layout, slots, state, marks);
}
