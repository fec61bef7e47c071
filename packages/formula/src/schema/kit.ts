import * as z from "zod";
import { CONDITION_TYPES } from "../conditions/list";
import type { ConditionSpec, ConditionType, NumberSpec, ProviderType } from "../definitions";
import { PROVIDER_TYPES } from "../providers/list";
import type { FormulaExtensions } from "../scope";
import { choice, object, openObject, record, tagged, type Variant } from "./shapes";

// Named one by one: handing on all of zod would put all of it, with every language, into a bundle.
const builders = {
  array: z.array,
  boolean: z.boolean,
  enum: z.enum,
  int: z.int,
  lazy: z.lazy,
  literal: z.literal,
  number: z.number,
  object: z.object,
  record: z.record,
  string: z.string,
  tuple: z.tuple,
  union: z.union,
  unknown: z.unknown,
};

/** What a type's `fields` are made from. */
export interface SchemaKit {
  /** zod's builders for JSON values. */
  readonly z: typeof builders;
  /** A number provider. */
  readonly number: z.ZodType<NumberSpec>;
  readonly condition: z.ZodType<ConditionSpec>;
  readonly object: typeof object;
  readonly openObject: typeof openObject;
  readonly record: typeof record;
  readonly choice: typeof choice;
}

/** The kit for a host with these extensions. With `unknownTypes`, a type that nobody registered is left to the compiler. */
export function createKit(
  extensions: FormulaExtensions,
  { unknownTypes = false }: { unknownTypes?: boolean } = {},
): SchemaKit {
  const variantsOf = (types: readonly (ProviderType | ConditionType)[]): Variant[] =>
    types.map((type) => ({ type: type.type, shape: type.fields(kit) }));
  // Most configs hold only numbers and formulas, and never pay for building these two.
  const typedNumber = z.lazy(() =>
    tagged("type", "provider type", variantsOf([...(extensions.providers ?? []), ...PROVIDER_TYPES]), {
      open: unknownTypes,
    }),
  );
  const typedCondition = z.lazy(() =>
    tagged("type", "condition type", variantsOf([...(extensions.conditions ?? []), ...CONDITION_TYPES]), {
      open: unknownTypes,
    }),
  );
  const number: z.ZodType<NumberSpec> = z
    .union([z.number(), z.string(), typedNumber])
    .meta({ id: "number", description: "A number, a formula or a typed provider." });
  const condition: z.ZodType<ConditionSpec> = z
    .union([z.string(), z.array(z.lazy(() => condition)), typedCondition])
    .meta({ id: "condition", description: "A comparison as text, a typed condition, or a list that must all hold." });
  const kit: SchemaKit = { z: builders, number, condition, object, openObject, record, choice };
  return kit;
}
