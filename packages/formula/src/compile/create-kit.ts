import * as z from "zod";
import { CONDITION_FIELDS } from "../conditions/list";
import type { ConditionType, Fields, ProviderType } from "../definitions/formula-type";
import type { FormulaExtensions } from "../definitions/scope";
import type { ConditionSpec, NumberSpec } from "../language/spec";
import { PROVIDER_FIELDS } from "../providers/list";
import { builders, type SchemaKit } from "../schema/kit";
import { choice, object, openObject, record, tagged, type Variant } from "../schema/shapes";

/** The kit for a host with these extensions. With `unknownTypes`, a type that nobody registered is left to the compiler. */
export function createKit(
  extensions: FormulaExtensions,
  { unknownTypes = false }: { unknownTypes?: boolean } = {},
): SchemaKit {
  const variantsOf = (
    added: readonly (ProviderType | ConditionType)[] | undefined,
    builtIn: readonly (readonly [{ readonly type: string }, Fields])[],
  ): Variant[] => [
    ...(added ?? []).map((type) => ({ type: type.type, shape: type.fields(kit) })),
    ...builtIn.map(([{ type }, fields]) => ({ type, shape: fields(kit) })),
  ];
  // Most configs hold only numbers and formulas, and never pay for building these two.
  const typedNumber = z.lazy(() =>
    tagged("type", "provider type", variantsOf(extensions.providers, PROVIDER_FIELDS), {
      open: unknownTypes,
    }),
  );
  const typedCondition = z.lazy(() =>
    tagged("type", "condition type", variantsOf(extensions.conditions, CONDITION_FIELDS), {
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
