import { type ConditionType, defineCondition } from "../definitions/formula-type";
import { commonRange, type Ranged } from "./range";

type Predicate<Input> = (input: Input) => boolean;

/** Tests in order until one gives `decisive`, which is then the answer. */
function until<Input>(decisive: boolean, tests: readonly Predicate<Input>[]): Predicate<Input> {
  const [first, second, third] = tests;
  if (first && !second) return first;
  if (first && second && !third) return (input) => (first(input) === decisive ? decisive : second(input));
  return (input) => {
    for (const test of tests) if (test(input) === decisive) return decisive;
    return !decisive;
  };
}

/** All hold; stops at the first that does not. */
export function allOf<Input>(tests: readonly Ranged<Input>[]): Ranged<Input> {
  const all = until(false, tests);
  return tests.length === 1 ? all : Object.assign(all, { range: commonRange(tests.map(({ range }) => range)) });
}

/** One holds; stops at the first that does. */
export function anyOf<Input>(tests: readonly Predicate<Input>[]): Predicate<Input> {
  return until(true, tests);
}

export const always = defineCondition({
  type: "saturn:always",
  draws: false,
  fields: () => ({}),
  compile: () => () => true,
});

export const never = defineCondition({
  type: "saturn:never",
  draws: false,
  fields: () => ({}),
  compile: () => () => false,
});

function junction(type: string, join: typeof allOf): ConditionType {
  return defineCondition({
    type,
    draws: false,
    fields: ({ z, condition }) => ({ conditions: z.array(condition) }),
    compile: ({ conditions }, site) => join(conditions.map((part, index) => site.condition(part, "conditions", index))),
  });
}

export const and = junction("saturn:and", allOf);

export const or = junction("saturn:or", anyOf);

export const not = defineCondition({
  type: "saturn:not",
  draws: false,
  fields: ({ condition }) => ({ condition }),
  compile({ condition }, site) {
    const holds = site.condition(condition, "condition");
    return (env) => !holds(env);
  },
});
