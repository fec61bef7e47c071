import type { z } from "zod";
import type { Env, Term, Test } from "../language/term";
import type { SchemaKit } from "../schema/kit";
import type { Site } from "./site";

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

/** A built-in type's fields. They stand beside it and not in it, so that a bundle which checks no config leaves them out. */
export type Fields<Shape extends z.ZodRawShape = z.ZodRawShape> = (kit: SchemaKit) => Shape;

/** The built-in provider that has these fields. */
export type ProviderOf<Of extends Fields> = Omit<ProviderType<ReturnType<Of>>, "fields">;

/** The built-in condition that has these fields. */
export type ConditionOf<Of extends Fields> = Omit<ConditionType<ReturnType<Of>>, "fields">;

/** Declares a built-in type's fields. Mark the call as pure, or bundlers keep it. */
export function defineFields<Shape extends z.ZodRawShape>(fields: Fields<Shape>): Fields<Shape> {
  return fields;
}
