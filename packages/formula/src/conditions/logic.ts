import { type ConditionOf, defineFields } from "../definitions/formula-type";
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

export const noFields = /* @__PURE__ */ defineFields(() => ({}));

export const always: ConditionOf<typeof noFields> = {
  type: "saturn:always",
  draws: false,
  compile: () => () => true,
};

export const never: ConditionOf<typeof noFields> = {
  type: "saturn:never",
  draws: false,
  compile: () => () => false,
};

export const junctionFields = /* @__PURE__ */ defineFields(({ z, condition }) => ({ conditions: z.array(condition) }));

function junction(type: string, join: typeof allOf): ConditionOf<typeof junctionFields> {
  return {
    type,
    draws: false,
    compile: ({ conditions }, site) => join(conditions.map((part, index) => site.condition(part, "conditions", index))),
  };
}

export const and = junction("saturn:and", allOf);

export const or = junction("saturn:or", anyOf);

export const notFields = /* @__PURE__ */ defineFields(({ condition }) => ({ condition }));

export const not: ConditionOf<typeof notFields> = {
  type: "saturn:not",
  draws: false,
  compile({ condition }, site) {
    const holds = site.condition(condition, "condition");
    return (env) => !holds(env);
  },
};
