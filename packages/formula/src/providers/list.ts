import type { ProviderType } from "../definitions/formula-type";
import { conditional, constant, contextVariable, expression, sum } from "./arithmetic";
import { binomial, uniform, uniformInt, weightedList } from "./random";

export const PROVIDER_TYPES: readonly ProviderType[] = [
  constant,
  expression,
  sum,
  contextVariable,
  conditional,
  uniform,
  binomial,
  weightedList,
  uniformInt,
];
