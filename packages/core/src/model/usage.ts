import type { Fold } from "./facts";

/** What a result may depend on: the face counts, their order, the request, the player's state, or draws. */
export type Reading = "counts" | "order" | "request" | "state" | "random";

/** A number that formulas can read. */
export interface Variable {
  readonly name: string;
  /** Its place in `Env.values`; −1 while nothing reads it. */
  slot: number;
  /** The machine puts a `"pick"` in its slot before it asks anything of that pick's choice. */
  readonly source: "dice" | "request" | "state" | "pick";
  /** A player is not shown it: it is an input, a private counter, or what is left in a stock. */
  readonly isSecret?: boolean;
  /** For a counter's variable, the counter's index. */
  readonly counter?: number;
  /** For an input's, the input's name. */
  readonly input?: string;
  /** Present when `source` is `"dice"`. */
  readonly fold?: Fold;
  /** For `"state"`: it is the sum of the position's slots from the first up to, but not including, the second. */
  readonly span?: readonly [number, number];
  /** That sum, while those slots are at their start; present if they are a whole stock or album, and not just one slot. */
  readonly fullSum?: number;
}

/** What one part of a config reads: through its context, and through formulas. */
export interface Usage {
  readonly readings: Set<Reading>;
  /** Each variable, with the path of a formula that reads it; "" for a fact that only a matcher reads. */
  readonly variables: Map<Variable, string>;
  /** One of its own formulas computes something, and so might fail. */
  mayFail: boolean;
  /** The uses of defined names that a trace can show, if there are any. */
  names: Set<string> | undefined;
}
