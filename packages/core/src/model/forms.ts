import type { FieldsOf } from "@dice/formula/host";
import type { z } from "zod";
import type { Matcher, RollTest } from "./context";
import type { EffectType, EngineSite, MatcherType } from "./extensions";

/**
 * What only loading and explaining need of a built-in action or matcher. It stands beside its type and not in it,
 * so that a bundle of the runtime entry leaves it out.
 */
export interface Form<Shape extends z.ZodRawShape = z.ZodRawShape>
  extends Pick<MatcherType<Shape>, "fields" | "openFields" | "describe"> {
  /** Reports what compiles, but cannot be meant. */
  check?(spec: FieldsOf<Shape>, site: EngineSite): void;
}

type ShapeOf<Of> = Of extends Form<infer Shape> ? Shape : never;

/** The built-in action that has this form. */
export type EffectOf<Of> = EffectType<ShapeOf<Of>>;

/** The built-in matcher that has this form. */
export interface MatcherOf<Of> extends Pick<MatcherType, "type" | "reads" | "neverThrows"> {
  compile(spec: FieldsOf<ShapeOf<Of>>, site: EngineSite): RollTest | Matcher;
}

/** Declares a form, inferring `spec` from `fields`. Mark the call as pure, or bundlers keep it. */
export function defineForm<Shape extends z.ZodRawShape>(form: Form<Shape>): Form<Shape> {
  return form;
}
