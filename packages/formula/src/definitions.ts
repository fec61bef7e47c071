import type { z } from "zod";
import type { SchemaKit } from "./schema/kit";
import type { Site } from "./site";
import type { Env, Term, Test } from "./term";

/** An object that names its type; the type's `fields` say what else it holds. */
export type TypedSpec = { readonly type: string; readonly [field: string]: unknown };

/** A NumberProvider: a number, a formula or a typed object. */
export type NumberSpec = number | string | TypedSpec;

/** A condition: one comparison as text, a typed object, or a list that must all hold. */
export type ConditionSpec = string | TypedSpec | readonly ConditionSpec[];

/** The checked values of a type's fields. */
export type FieldsOf<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

interface FormulaType<Shape extends z.ZodRawShape, Compiled> {
  readonly type: string;
  /** Whether it draws from `env.random`. Left out, it is taken to, and its value is never remembered. */
  readonly draws?: boolean;
  /** Its fields. zod is handed in, so that a game which only runs a built config never imports it. */
  fields(kit: SchemaKit): Shape;
  compile(spec: FieldsOf<Shape>, site: Site): Compiled;
}

export type ProviderType<Shape extends z.ZodRawShape = z.ZodRawShape> = FormulaType<
  Shape,
  Term | ((env: Env) => number)
>;
export type ConditionType<Shape extends z.ZodRawShape = z.ZodRawShape> = FormulaType<Shape, Test>;

/** Declares a type of number provider, inferring `spec` from `fields`. */
export function defineProvider<Shape extends z.ZodRawShape>(type: ProviderType<Shape>): ProviderType<Shape> {
  return type;
}

/** Declares a type of condition, inferring `spec` from `fields`. */
export function defineCondition<Shape extends z.ZodRawShape>(type: ConditionType<Shape>): ConditionType<Shape> {
  return type;
}
