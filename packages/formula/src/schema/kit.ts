import * as z from "zod";
import type { ConditionSpec, NumberSpec } from "../language/spec";
import type { choice, object, openObject, record } from "./shapes";

// Named one by one: handing on all of zod would put all of it, with every language, into a bundle.
export const builders = {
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
