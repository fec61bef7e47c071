import type { Dice, FaceSet } from "../model/dice";
import type { LastingOf } from "../model/lasting";
import type { Marks, Position } from "../model/position";
import type { Holding, Moment, StateKindOf } from "../model/state-kind";
import { entryOf, type GameState, type NextState } from "../model/stored";
import { changedRanks } from "./marks";

// A position has 1 for each face that is collected. A state stores their keys.

/** Some faces of a set. */
interface Faces {
  readonly set: FaceSet;
  readonly ranks: readonly number[];
}

export function emptyAlbum(set: FaceSet, slots: Float64Array, marks?: Marks): void {
  const { albumAt } = set;
  if (albumAt < 0) return;
  for (const rank of changedRanks(set, albumAt, marks)) slots[albumAt + rank] = 0;
  marks?.set(albumAt, []);
}

/** Adds faces, such as those of some dice, to their set's album. */
export function collect({ set: { albumAt }, ranks }: Faces, slots: Float64Array, marks?: Marks): void {
  const marked = marks?.get(albumAt);
  for (const rank of ranks) {
    if (slots[albumAt + rank] === 0) marked?.push(rank);
    slots[albumAt + rank] = 1;
  }
}

/** How many different faces of these dice are not collected; 0 for a set that collects none. */
export function countNew({ set: { albumAt }, ranks }: Dice, slots: Float64Array): number {
  return albumAt < 0 ? 0 : new Set(ranks.filter((rank) => slots[albumAt + rank] === 0)).size;
}

/** What is in one album. */
interface Collected extends Faces {
  /** The keys of faces that the set no longer has. */
  readonly unknown: readonly string[];
}

function openAlbum(set: FaceSet, state: GameState): Collected {
  const ranks: number[] = [];
  const unknown: string[] = [];
  for (const key of entryOf(state.collected, set.diceSetId) ?? []) {
    const face = set.byKey.get(key);
    if (face) ranks.push(face.rank);
    else unknown.push(key);
  }
  return { set, ranks, unknown };
}

function collectedAt({ set, unknown }: Collected, { slots, marks }: Position): Collected {
  const ranks = changedRanks(set, set.albumAt, marks).filter((rank) => slots[set.albumAt + rank] !== 0);
  return { set, ranks, unknown };
}

class Albums implements Holding {
  constructor(private readonly albums: readonly Collected[]) {}

  load({ position: { slots, marks } }: Moment): void {
    for (const collected of this.albums) {
      emptyAlbum(collected.set, slots, marks);
      collect(collected, slots, marks);
    }
  }

  after({ position }: Moment): Holding {
    return new Albums(this.albums.map((collected) => collectedAt(collected, position)));
  }

  save(state: NextState): void {
    state.collected ??= {};
    for (const { set, ranks, unknown } of this.albums) {
      const sorted = ranks.slice().sort((a, b) => a - b);
      state.collected[set.diceSetId] = unknown.concat(sorted.map((rank) => set.faces[rank]?.key ?? ""));
    }
  }
}

export const albums: StateKindOf = ({ albums: sets }) =>
  sets.length === 0 ? undefined : { open: (state) => new Albums(sets.map((set) => openAlbum(set, state))) };

export const lastingAlbums: LastingOf = ({ layout }) =>
  layout.albums.map(({ diceSetId }) => ({
    space: "sets",
    name: diceSetId,
    cutBy: (next, name) => ((next.diceSets.get(name)?.albumAt ?? 0) < 0 ? "no longer collects" : undefined),
  }));
