import type { Failure } from "@dice/core/runtime";
import type { Rows } from "../math/chain";
import { add, type Fraction } from "../math/fraction";
import { Integers, Reals } from "../math/lists";
import type { Footprint } from "./footprints";

/** What a position waits for. An opening and a choice each begin a call, and a failure voids a call from there on. */
export const KINDS = { draw: 0, opening: 1, choice: 2 } as const;

/** Positions, their options, and each option's moves. A move to an opening ends its round. */
export interface Graph {
  readonly size: number;
  readonly kinds: Int32Array;
  /** 1 for each opening. */
  readonly openings: Uint8Array;
  /** Position n's options are those from `firstOption[n]` up to `firstOption[n + 1]`; and so for an option's moves. */
  readonly firstOption: Int32Array;
  readonly firstMove: Int32Array;
  /** By move. */
  readonly to: Int32Array;
  readonly labels: Int32Array;
  readonly chances: Float64Array;
  /** The chances as fractions, if rounds do not affect each other. */
  readonly exact: Fraction[] | undefined;
  /** By label. */
  readonly footprints: readonly Footprint[];
  /** Each way to fail, with a position from which it can. */
  readonly failures: ReadonlyMap<string, { readonly failure: Failure; readonly node: number }>;
}

/** Up to this many moves, an option's are searched for one that is the same. */
const FEW_MOVES = 12;

/** Fractions are kept for no more moves than this. */
const MAX_EXACT_MOVES = 2_000_000;

/** Writes a graph position by position. An option's moves to one position with one footprint become one. */
export class GraphWriter {
  readonly kinds = new Integers();
  readonly to = new Integers();
  private readonly firstOption = new Integers();
  private readonly firstMove = new Integers();
  private readonly labels = new Integers();
  private readonly chances = new Reals();
  private index: Map<number, number> | undefined;

  constructor(public exact: Fraction[] | undefined) {}

  position(kind: number): void {
    this.kinds.push(kind);
    this.firstOption.push(this.firstMove.length);
  }

  option(): void {
    this.firstMove.push(this.to.length);
    this.index = undefined;
  }

  move(to: number, label: number, chance: number, exact: Fraction | undefined): void {
    const same = this.find(to, label);
    if (this.to.length >= MAX_EXACT_MOVES || !exact) this.exact = undefined;
    if (same < 0) {
      this.index?.set(label * 2 ** 26 + to, this.to.length);
      this.to.push(to);
      this.labels.push(label);
      this.chances.push(chance);
      if (exact) this.exact?.push(exact);
      return;
    }
    this.chances.items[same] = (this.chances.items[same] ?? 0) + chance;
    const before = this.exact?.[same];
    if (this.exact && before && exact) this.exact[same] = add(before, exact);
  }

  /** The graph so far. Writing may go on afterwards, but then spoils it. */
  graph(footprints: readonly Footprint[], failures: Graph["failures"]): Graph {
    const closed = (list: Integers, end: number): Int32Array => {
      list.push(end);
      return list.items.subarray(0, list.length--);
    };
    return {
      size: this.kinds.length,
      kinds: this.kinds.view(),
      openings: Uint8Array.from(this.kinds.view(), (kind) => Number(kind === KINDS.opening)),
      firstOption: closed(this.firstOption, this.firstMove.length),
      firstMove: closed(this.firstMove, this.to.length),
      to: this.to.view(),
      labels: this.labels.view(),
      chances: this.chances.view(),
      exact: this.exact,
      footprints,
      failures,
    };
  }

  private find(to: number, label: number): number {
    const first = this.firstMove.items[this.firstMove.length - 1] ?? 0;
    const [targets, labels, end] = [this.to.items, this.labels.items, this.to.length];
    if (end - first <= FEW_MOVES) {
      for (let move = first; move < end; move++) if (targets[move] === to && labels[move] === label) return move;
      return -1;
    }
    if (!this.index) {
      this.index = new Map();
      for (let move = first; move < end; move++)
        this.index.set((labels[move] ?? 0) * 2 ** 26 + (targets[move] ?? 0), move);
    }
    return this.index.get(label * 2 ** 26 + to) ?? -1;
  }
}

/** Each position's moves: those of the option that `policy` gives it, or of all its options. −1 gives none. */
export function rowsUnder({ firstOption, firstMove, to }: Graph, policy?: Int32Array): Rows {
  if (!policy) {
    const starts = firstOption.map((option) => firstMove[option] ?? 0);
    return { from: starts.subarray(0, -1), until: starts.subarray(1), to };
  }
  const from = policy.map((option) => (option < 0 ? 0 : (firstMove[option] ?? 0)));
  return { from, until: policy.map((option) => (option < 0 ? 0 : (firstMove[option + 1] ?? 0))), to };
}
