import { showValue } from "@dice/formula/host";
import type { Face, FaceSet } from "../model/dice";
import type { LastingOf } from "../model/lasting";
import type { Marks, Position } from "../model/position";
import type { Holding, Moment, StateKindOf } from "../model/state-kind";
import { type Counts, entryOf, type GameState, type NextState, type NextTallies } from "../model/stored";
import { changedRanks } from "./marks";

// A position has how many of each face are left. A state stores how many are gone, so that a stock can be edited.

export function fillStock(set: FaceSet, slots: Float64Array, marks?: Marks): void {
  const { stockAt, stocks } = set;
  if (stockAt < 0) return;
  for (const rank of changedRanks(set, stockAt, marks)) slots[stockAt + rank] = stocks[rank] ?? 0;
  marks?.set(stockAt, []);
}

/** Takes one of a face that is left. */
export function takeStock({ stockAt }: FaceSet, face: Face, slots: Float64Array, marks?: Marks): void {
  const was = slots[stockAt + face.rank] ?? 0;
  slots[stockAt + face.rank] = was - 1;
  if (was === face.stock) marks?.get(stockAt)?.push(face.rank);
}

/** What is gone from one stock. */
interface Drawn {
  readonly set: FaceSet;
  /** The faces of which any are gone, and how many of each are left. */
  readonly ranks: readonly number[];
  readonly left: readonly number[];
  /** The entries of faces that the set no longer has. */
  readonly unknown: Counts | undefined;
}

function openStock(set: FaceSet, state: GameState): Drawn {
  const isOfRound = set.scope === "round";
  const stored = entryOf((isOfRound ? state.round : state)?.drawn, set.diceSetId);
  const ranks: number[] = [];
  const left: number[] = [];
  let unknown: Record<string, number> | undefined;
  for (const key in stored) {
    const face = set.byKey.get(key);
    const taken = stored[key] ?? 0;
    if (face && taken > 0 && face.stock > 0) {
      ranks.push(face.rank);
      left.push(Math.max(0, face.stock - taken));
    } else if (!face && !isOfRound) {
      unknown ??= {};
      unknown[key] = taken;
    }
  }
  return { set, ranks, left, unknown };
}

function drawnAt({ set, unknown }: Drawn, { slots, marks }: Position): Drawn {
  const { stockAt, stocks } = set;
  const ranks = changedRanks(set, stockAt, marks).filter((rank) => slots[stockAt + rank] !== stocks[rank]);
  return { set, ranks, left: ranks.map((rank) => slots[stockAt + rank] ?? 0), unknown };
}

class Stocks implements Holding {
  constructor(private readonly stocks: readonly Drawn[]) {}

  load({ position: { slots, marks } }: Moment): void {
    for (const { set, ranks, left } of this.stocks) {
      fillStock(set, slots, marks);
      let index = 0;
      for (const rank of ranks) slots[set.stockAt + rank] = left[index++] ?? 0;
      marks?.set(set.stockAt, ranks.slice());
    }
  }

  after({ position }: Moment): Holding {
    return new Stocks(this.stocks.map((drawn) => drawnAt(drawn, position)));
  }

  save(state: NextState, round: NextTallies | undefined): void {
    for (const { set, ranks, left, unknown } of this.stocks) {
      const tallies = set.scope === "round" ? round : state;
      if (tallies === undefined) continue;
      const taken = { ...unknown };
      let index = 0;
      for (const rank of ranks) taken[set.faces[rank]?.key ?? ""] = (set.stocks[rank] ?? 0) - (left[index++] ?? 0);
      tallies.drawn ??= {};
      tallies.drawn[set.diceSetId] = taken;
    }
  }
}

export const stocks: StateKindOf = ({ stocks: sets }) =>
  sets.length === 0
    ? undefined
    : {
        open: (state) => new Stocks(sets.map((set) => openStock(set, state))),
        reset({ slots, marks }) {
          for (const set of sets) if (set.scope === "round") fillStock(set, slots, marks);
        },
      };

export const lastingStocks: LastingOf = ({ layout }) =>
  layout.stocks
    .filter(({ scope }) => scope !== "round")
    .map(({ diceSetId, faces, byKey }) => ({
      space: "sets",
      name: diceSetId,
      cutBy(next, name) {
        const heir = next.diceSets.get(name);
        if (!heir) return undefined;
        if (heir.stockAt < 0 || heir.scope === "round") return "no longer keeps its stock";
        const face = faces.find(({ key, stock }) => (heir.byKey.get(key)?.stock ?? 0) < stock);
        return face && `has fewer of ${showValue(face.key)} in stock`;
      },
      restore(state, { stateBefore }) {
        const after = entryOf(state.drawn, diceSetId);
        const past = Object.entries(entryOf(stateBefore.drawn, diceSetId) ?? {}).filter(([key, taken]) => {
          const stock = byKey.get(key)?.stock ?? taken;
          return taken > stock && (entryOf(after, key) ?? 0) === stock;
        });
        if (!after || past.length === 0) return state;
        const taken = { ...after };
        for (const [key, count] of past) taken[key] = count;
        return { ...state, drawn: { ...state.drawn, [diceSetId]: taken } };
      },
    }));
