import { sortedEntries } from "../basics/sorted-entries";
import { defineProvider } from "../definitions/formula-type";
import { computedTerm, constantTerm, readTerm, withSteps } from "../language/term";

export const constant = defineProvider({
  type: "saturn:constant",
  draws: false,
  fields: ({ z }) => ({ value: z.number() }),
  compile: ({ value }) => constantTerm(value),
});

export const expression = defineProvider({
  type: "saturn:expression",
  draws: false,
  fields: ({ z, number, record }) => ({ expression: z.string(), params: record(number).default({}) }),
  compile(spec, site) {
    const steps = sortedEntries(spec.params).map(([name, param]) => ({
      name,
      slot: site.scope.newSlot(),
      term: site.number(param, "params", name),
    }));
    const inner = site.shadowedBy(new Map(steps.map(({ name, slot }) => [name, slot])));
    return withSteps(steps, inner.number(spec.expression, "expression"));
  },
});

export const sum = defineProvider({
  type: "saturn:sum",
  draws: false,
  fields: ({ z, number }) => ({ summands: z.array(number) }),
  compile({ summands }, site) {
    const terms = summands.map((summand, index) => site.number(summand, "summands", index));
    return (env) => terms.reduce((total, term) => total + readTerm(term, env), 0);
  },
});

export const contextVariable = defineProvider({
  type: "saturn:context_variable",
  draws: false,
  fields: ({ z, number }) => ({ variable: z.string(), fallback: number.default(0) }),
  compile(spec, site) {
    const slot = site.scope.slotOf(spec.variable, site.path, true);
    const fallback = site.number(spec.fallback, "fallback");
    if (slot === undefined) {
      const provider = site.scope.providerOf?.(spec.variable, site.path, true);
      return provider === undefined ? fallback : site.number(provider);
    }
    return computedTerm((env) => {
      const value = env.values[slot] ?? Number.NaN;
      return Number.isNaN(value) ? readTerm(fallback, env) : value;
    });
  },
});

export const conditional = defineProvider({
  type: "saturn:conditional",
  draws: false,
  fields: ({ z, object, number, condition }) => ({
    branches: z.array(object({ condition, value: number })),
    fallback: number.default(0),
  }),
  compile(spec, site) {
    const branches = spec.branches.map(({ condition, value }, index) => ({
      holds: site.condition(condition, "branches", index, "condition"),
      term: site.number(value, "branches", index, "value"),
    }));
    const fallback = site.number(spec.fallback, "fallback");
    return computedTerm((env) => {
      for (const { holds, term } of branches) if (holds(env)) return readTerm(term, env);
      return readTerm(fallback, env);
    });
  },
});
