import type { ConditionOf, Fields } from "../definitions/formula-type";
import { chance, chanceFields } from "./chance";
import { compare, compareFields } from "./compare";
import { always, and, junctionFields, never, noFields, not, notFields, or } from "./logic";
import { resourceCompare, resourceCompareFields } from "./resource-compare";

export const CONDITION_TYPES: readonly ConditionOf<Fields>[] = [
  always,
  never,
  and,
  or,
  not,
  chance,
  resourceCompare,
  compare,
];

export const CONDITION_FIELDS: readonly (readonly [ConditionOf<Fields>, Fields])[] = [
  [always, noFields],
  [never, noFields],
  [and, junctionFields],
  [or, junctionFields],
  [not, notFields],
  [chance, chanceFields],
  [resourceCompare, resourceCompareFields],
  [compare, compareFields],
];
