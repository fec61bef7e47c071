import type { SchemaKit, Tagged } from "@dice/formula";
import type { z } from "zod";

/** A matcher as a checked config holds it. */
export type MatcherSpec = Tagged<"matcherType">;

/** What an extension's `fields` are made from. */
export interface GameKit extends SchemaKit {
  /** An id or key of the author's choosing. */
  readonly name: z.ZodType<string>;
  /** A face's key; a whole number stands for its digits. */
  readonly face: z.ZodType<string>;
  /** A whole number, 0 or more. */
  readonly count: z.ZodInt;
  readonly matcher: z.ZodType<MatcherSpec>;
}
