import { type ConditionOf, defineFields } from "../definitions/formula-type";
import { readTerm as read, type Term, type Test } from "../language/term";
import { rangeOf } from "./range";

const OPERATORS = ["==", "!=", "<", "<=", ">", ">="] as const;

export type CompareOperator = (typeof OPERATORS)[number];

export const DEFAULT_EPSILON = 1e-8;

/** With an epsilon of 0, equality is Java's `Double.equals`: −0 differs from 0. */
export function compareTest(
  left: Term,
  operator: CompareOperator,
  right: Term,
  epsilon: number = DEFAULT_EPSILON,
): Test {
  return Object.assign(comparison(left, operator, right, epsilon), { range: rangeOf(left, operator, right, epsilon) });
}

function comparison(left: Term, operator: CompareOperator, right: Term, epsilon: number): Test {
  switch (operator) {
    case "==":
      if (epsilon === 0) return (env) => Object.is(read(left, env), read(right, env));
      return (env) => Math.abs(read(left, env) - read(right, env)) <= epsilon;
    case "!=": {
      const equal = comparison(left, "==", right, epsilon);
      return (env) => !equal(env);
    }
    case "<":
      return (env) => read(left, env) < read(right, env) - epsilon;
    case "<=":
      return (env) => read(left, env) <= read(right, env) + epsilon;
    case ">":
      return (env) => read(left, env) > read(right, env) + epsilon;
    case ">=":
      return (env) => read(left, env) >= read(right, env) - epsilon;
  }
}

/** Also what is typed in place of an operator, so that no formula is blamed for it. */
const SIGNS = /([=!<>&|≥≤≠＝！＜＞]+)/;

/** Each operator, and the ways to mistype it. */
const MISTYPED: readonly (readonly [CompareOperator, RegExp])[] = [
  [">=", /^(≥|[=＝][>＞]|[>＞][=＝])$/],
  ["<=", /^(≤|[=＝][<＜]|[<＜][=＝])$/],
  ["!=", /^(≠|<>|[!！][=＝]+|=!)$/],
  ["==", /^[=＝]+$/],
  [">", /^＞$/],
  ["<", /^＜$/],
];

/** Why a text is not one comparison, as the end of a sentence about it. */
export function comparisonFault(text: string): string {
  const [, sign = "", , ...rest] = text.split(SIGNS);
  const meant = rest.length === 0 ? MISTYPED.find(([, typed]) => typed.test(sign)) : undefined;
  return meant
    ? `has no comparison that is known. Write ${meant[0]} in place of ${sign}.`
    : "must be one comparison, with ==, !=, <, <=, > or >=. A list of them must all hold.";
}

/** The parts of `"counter_dry >= 49"`, or undefined unless the text is exactly one comparison. */
export function splitComparison(text: string): { left: string; operator: CompareOperator; right: string } | undefined {
  const [left = "", sign, right = "", ...rest] = text.split(SIGNS);
  const operator = OPERATORS.find((known) => known === sign);
  return operator && rest.length === 0 ? { left: left.trim(), operator, right: right.trim() } : undefined;
}

export const compareFields = /* @__PURE__ */ defineFields(({ z, number, choice }) => ({
  left: number,
  operator: choice(OPERATORS),
  right: number,
  epsilon: z.number().min(0).default(DEFAULT_EPSILON),
}));

export const compare: ConditionOf<typeof compareFields> = {
  type: "spb:compare",
  draws: false,
  compile: ({ left, operator, right, epsilon }, site) =>
    compareTest(site.number(left, "left"), operator, site.number(right, "right"), epsilon),
};
