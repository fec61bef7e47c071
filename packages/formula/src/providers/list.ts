import type { Fields, ProviderOf } from "../definitions/formula-type";
import {
  conditional,
  conditionalFields,
  constant,
  constantFields,
  contextVariable,
  contextVariableFields,
  expression,
  expressionFields,
  sum,
  sumFields,
} from "./arithmetic";
import {
  binomial,
  binomialFields,
  uniform,
  uniformFields,
  uniformInt,
  uniformIntFields,
  weightedList,
  weightedListFields,
} from "./random";

export const PROVIDER_TYPES: readonly ProviderOf<Fields>[] = [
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

export const PROVIDER_FIELDS: readonly (readonly [ProviderOf<Fields>, Fields])[] = [
  [constant, constantFields],
  [expression, expressionFields],
  [sum, sumFields],
  [contextVariable, contextVariableFields],
  [conditional, conditionalFields],
  [uniform, uniformFields],
  [binomial, binomialFields],
  [weightedList, weightedListFields],
  [uniformInt, uniformIntFields],
];
