import { createKit, type SchemaKit, type Tagged, tagged } from "@dice/formula";
import * as z from "zod";
import type { Extensions } from "../extensions/definitions";
import type { Registry } from "../extensions/registry";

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

export function createGameKit(extensions: Extensions, registry: Registry): GameKit {
  const name = z
    .string()
    .min(1)
    .refine((text) => text !== "__proto__", 'The name "__proto__" is reserved. Choose another.');
  // A C# matcher model is written out with `UseOrderedKey: false` whatever its type is.
  const unordered = z.literal(false, "Only ExactCombo can use the ordered key.").optional();
  const matcher: z.ZodType<MatcherSpec> = z
    .lazy(() => {
      const variants = Array.from(registry.matchers.values(), (type) => ({
        type: type.type,
        shape: { useOrderedKey: unordered, ...type.fields?.(kit) },
      }));
      return tagged("matcherType", "matcher type", variants);
    })
    .meta({ id: "matcher", description: "What the dice must show." });
  const face = z.union([name, z.int().transform(String)]);
  const kit: GameKit = { ...createKit(extensions), name, face, count: z.int().min(0), matcher };
  return kit;
}
