import type { z } from "zod";
import { createKit } from "../compile/create-kit";
import type { FormulaExtensions } from "../definitions/scope";
import type { ConditionSpec, NumberSpec } from "../language/spec";
import { ConfigError } from "../problems/problem";
import { checkJson } from "../schema/check-json";
import { validate } from "../schema/validate";
import { type CompileOptions, compileCondition, compileProvider, type Evaluator } from "./compile-provider";

function check<Spec>(schema: z.ZodType<Spec>, input: unknown): Spec {
  const unfit = checkJson(input);
  if (unfit.length > 0) throw new ConfigError(unfit);
  const { value, problems } = validate(schema, input);
  if (value === undefined) throw new ConfigError(problems);
  return value;
}

/** Checks a number provider's JSON and fills in its defaults. Throws a `ConfigError` with every problem. */
export function checkProvider(input: unknown, extensions: FormulaExtensions = {}): NumberSpec {
  return check(createKit(extensions).number, input);
}

/** Checks a condition's JSON and fills in its defaults. Throws a `ConfigError` with every problem. */
export function checkCondition(input: unknown, extensions: FormulaExtensions = {}): ConditionSpec {
  return check(createKit(extensions).condition, input);
}

/** Checks and compiles a number provider. */
export function loadProvider(input: unknown, options: CompileOptions = {}): Evaluator<number> {
  return compileProvider(checkProvider(input, options), options);
}

/** Checks and compiles a condition. */
export function loadCondition(input: unknown, options: CompileOptions = {}): Evaluator<boolean> {
  return compileCondition(checkCondition(input, options), options);
}
