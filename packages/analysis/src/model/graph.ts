import type { Failure } from "@dice/core/runtime";
import type { Rows } from "../markov/chain";
import { add, type Fraction, ONE } from "../math/fraction";
import { Integers, Reals } from "../math/lists";
import type { TransitionLabel } from "./labels";

/** What a position waits for. An opening and a choice each begin a call, and a failure voids a call from there on. */
export const KINDS = { draw: 0, opening: 1, choice: 2 } as const;

/** Positions, their options, and each option's transitions. A transition to an opening ends its round. */
export interface Graph {
  readonly size: number;
  readonly kinds: Int32Array;
  /** 1 for each opening. */
  readonly openings: Uint8Array;
  /** Position n's options are those from `firstOption[n]` up to `firstOption[n + 1]`; and so for an option's transitions. */
  readonly firstOption: Int32Array;
  readonly firstTransition: Int32Array;
  /** By transition. */
  readonly to: Int32Array;
  readonly labelIds: Int32Array;
  readonly chances: Float64Array;
  /** Present where two seats are solved against each other: the chances, negative where the turn passes. */
  readonly signedChances?: Float64Array | undefined;
  /** The chances as fractions, if rounds do not affect each other. */
  readonly exact: Fraction[] | undefined;
  /** By label. */
  readonly labels: readonly TransitionLabel[];
  /** Each way to fail, with a position from which it can. */
  readonly failures: ReadonlyMap<string, { readonly failure: Failure; readonly node: number }>;
}

/** Up to this many transitions, an option's are searched for one that is the same. */
const FEW_TRANSITIONS = 12;

/** Fractions are kept for no more transitions than this. */
const MAX_EXACT_TRANSITIONS = 2_000_000;

/** Writes a graph position by position. An option's transitions to one position with one label become one. */
export class GraphWriter {
  readonly kinds = new Integers();
  readonly to = new Integers();
  private readonly firstOption = new Integers();
  private readonly firstTransition = new Integers();
  private readonly labelIds = new Integers();
  private readonly chances = new Reals();
  private index: Map<number, number> | undefined;

  constructor(public exact: Fraction[] | undefined) {}

  position(kind: number): void {
    this.kinds.push(kind);
    this.firstOption.push(this.firstTransition.length);
  }

  option(): void {
    this.firstTransition.push(this.to.length);
    this.index = undefined;
  }

  transition(to: number, label: number, chance: number, exact: Fraction | undefined): void {
    const same = this.find(to, label);
    if (this.to.length >= MAX_EXACT_TRANSITIONS || !exact) this.exact = undefined;
    if (same < 0) {
      this.index?.set(label * 2 ** 26 + to, this.to.length);
      this.to.push(to);
      this.labelIds.push(label);
      this.chances.push(chance);
      if (exact) this.exact?.push(exact);
      return;
    }
    this.chances.items[same] = (this.chances.items[same] ?? 0) + chance;
    const before = this.exact?.[same];
    if (this.exact && before && exact) this.exact[same] = add(before, exact);
  }

  /** Writes a position like an earlier one, but whose transitions lead where `shifted` says.  */
  repeat(earlier: number, shifted: (to: number, label: number) => number): void {
    const { firstOption, firstTransition, to } = this;

    this.position(this.kinds.items[earlier] ?? 0);
    for (
      let option = firstOption.items[earlier] ?? 0, last = firstOption.items[earlier + 1] ?? 0;
      option < last;
      option++
    ) {
      this.option();
      for (let at = firstTransition.items[option] ?? 0, end = firstTransition.items[option + 1] ?? 0; at < end; at++) {
        const label = this.labelIds.items[at] ?? 0;
        to.push(shifted(to.items[at] ?? 0, label));
        this.labelIds.push(label);
        this.chances.push(this.chances.items[at] ?? 0);
        this.exact?.push(this.exact[at] ?? ONE);
      }
    }
    if (to.length >= MAX_EXACT_TRANSITIONS) this.exact = undefined;
  }

  /** The graph so far. It shares this writer's arrays, so it is no longer valid once more is written. */
  graph(labels: readonly TransitionLabel[], failures: Graph["failures"]): Graph {
    const closed = (list: Integers, end: number): Int32Array => {
      list.push(end);
      return list.items.subarray(0, list.length--);
    };
    const openings = new Uint8Array(this.kinds.length);
    for (let node = 0; node < openings.length; node++) if (this.kinds.items[node] === KINDS.opening) openings[node] = 1;
    return {
      size: this.kinds.length,
      kinds: this.kinds.view(),
      openings,
      firstOption: closed(this.firstOption, this.firstTransition.length),
      firstTransition: closed(this.firstTransition, this.to.length),
      to: this.to.view(),
      labelIds: this.labelIds.view(),
      chances: this.chances.view(),
      exact: this.exact,
      labels,
      failures,
    };
  }

  private find(to: number, label: number): number {
    const first = this.firstTransition.items[this.firstTransition.length - 1] ?? 0;
    const [targets, labelIds, end] = [this.to.items, this.labelIds.items, this.to.length];
    if (end - first <= FEW_TRANSITIONS) {
      for (let transition = first; transition < end; transition++)
        if (targets[transition] === to && labelIds[transition] === label) return transition;
      return -1;
    }
    if (!this.index) {
      this.index = new Map();
      for (let transition = first; transition < end; transition++)
        this.index.set((labelIds[transition] ?? 0) * 2 ** 26 + (targets[transition] ?? 0), transition);
    }
    return this.index.get(label * 2 ** 26 + to) ?? -1;
  }
}

/** Whether every round begins at one position, so that no round affects a later one. */
export function isEpisodic({ openings }: Graph): boolean {
  return openings.lastIndexOf(1) === 0;
}

/** Each position's transitions: those of the option that `policy` gives it, or of all its options. −1 gives none. */
export function rowsUnder({ firstOption, firstTransition, to }: Graph, policy?: Int32Array): Rows {
  if (!policy) {
    const starts = firstOption.map((option) => firstTransition[option] ?? 0);
    return { from: starts.subarray(0, -1), until: starts.subarray(1), to };
  }
  const from = policy.map((option) => (option < 0 ? 0 : (firstTransition[option] ?? 0)));
  return { from, until: policy.map((option) => (option < 0 ? 0 : (firstTransition[option + 1] ?? 0))), to };
}
