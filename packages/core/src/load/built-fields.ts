import { type SchemaKit, sortedJson } from "@dice/formula";
import * as z from "zod";
// By name: a value that is read from `z.core` puts all of zod, with every language, into a bundle.
import { $ZodCodec, $ZodDefault, $ZodLazy, $ZodPipe, $ZodTransform, $ZodType } from "zod/v4/core";
import type { Extensions } from "../model/extensions";

/** What the kit's own builders put behind a step that only tidies spelling. */
const TIDIED = ["object", "record", "enum"];

function changesValue(schema: $ZodType): boolean {
  if (schema instanceof $ZodTransform || schema instanceof $ZodCodec) return true;
  return schema._zod.def.checks?.some((check) => check._zod.def.check === "overwrite") ?? false;
}

/** Whether some part of a schema gives another value than it takes. Those in `seen` do not. */
function transforms(part: unknown, seen: Set<unknown>): boolean {
  if (typeof part !== "object" || part === null || seen.has(part)) return false;
  seen.add(part);
  if (!(part instanceof $ZodType)) return Object.values(part).some((inner) => transforms(inner, seen));
  if (changesValue(part)) return true;
  if (part instanceof $ZodLazy) return transforms(part._zod.innerType, seen);
  if (part instanceof $ZodPipe) {
    const { in: first, out } = part._zod.def;
    if (first instanceof $ZodTransform && TIDIED.includes(out._zod.def.type)) return transforms(out, seen);
  }
  return transforms(part._zod.def, seen);
}

function builtField(field: $ZodType, kit: SchemaKit): $ZodType {
  if (transforms(field, new Set(Object.values(kit)))) return z.unknown().optional();
  if (!(field instanceof $ZodDefault)) return field;
  // A default need not be a value that may be typed.
  const fallback = sortedJson(field._zod.def.defaultValue);
  return z.preprocess((value) => (sortedJson(value) === fallback ? undefined : value), field).optional();
}

function builtTypes<Type extends { fields?(kit: Kit): z.ZodRawShape }, Kit extends SchemaKit>(
  types: readonly Type[] | undefined,
): Type[] | undefined {
  return types?.map((type) => {
    const fields = (kit: Kit): z.ZodRawShape =>
      Object.fromEntries(
        Object.entries(type.fields?.(kit) ?? {}).map(([name, field]) => [name, builtField(field, kit)]),
      );
    return Object.create(type, { fields: { value: fields } });
  });
}

/**
 * The extensions as a built game's schema needs them. It holds what came out of their fields' schemas, so a field
 * that its schema transforms is taken as it stands. The others are checked again.
 */
export function forBuiltGame({ matchers, actions, filters, modeRules, providers, conditions }: Extensions): Extensions {
  return {
    matchers: builtTypes(matchers),
    actions: builtTypes(actions),
    filters: builtTypes(filters),
    modeRules: builtTypes(modeRules),
    providers: builtTypes(providers),
    conditions: builtTypes(conditions),
  };
}
