import type { ConditionType } from "../definitions/formula-type";
import { chance } from "./chance";
import { compare } from "./compare";
import { always, and, never, not, or } from "./logic";
import { resourceCompare } from "./resource-compare";

export const CONDITION_TYPES: readonly ConditionType[] = [
  always,
  never,
  and,
  or,
  not,
  chance,
  resourceCompare,
  compare,
];
