import { chanceTable, countSuccesses, MAX_BOUND, unitDraw, weightedChoice, weightTable } from "@dice/random";
import { roundDown, roundUp } from "../basics/round-down";
import { bindTable } from "../definitions/bind-table";
import { defineFields, type ProviderOf } from "../definitions/formula-type";
import { constantTerm, readTerm } from "../language/term";
import type { PathKey } from "../problems/path";

const MAX_TRIALS = 16384;

export const uniformFields = /* @__PURE__ */ defineFields(({ number }) => ({ min: number, max: number }));

export const uniform: ProviderOf<typeof uniformFields> = {
  type: "saturn:uniform",
  compile(spec, site) {
    const [min, max] = [site.number(spec.min, "min"), site.number(spec.max, "max")];
    return (env) => {
      const [low, high] = [readTerm(min, env), readTerm(max, env)];
      if (low > high) site.fail("bad-bounds", `min (${low}) is above max (${high}).`);
      return low === high ? low : low + unitDraw(env.random) * (high - low);
    };
  },
};

export const uniformIntFields = /* @__PURE__ */ defineFields(({ number }) => ({ min: number, max: number }));

export const uniformInt: ProviderOf<typeof uniformIntFields> = {
  type: "dice:uniform_int",
  compile(spec, site) {
    const [min, max] = [site.number(spec.min, "min"), site.number(spec.max, "max")];
    return (env) => {
      const [low, high] = [readTerm(min, env), readTerm(max, env)];
      const first = roundUp(low);
      const count = roundDown(high) - first + 1;
      if (count < 1 || count > MAX_BOUND) {
        site.fail("bad-bounds", `From min (${low}) to max (${high}) there must be 1 to 2^53 whole numbers.`);
      }
      return first + env.random.int(count);
    };
  },
};

export const binomialFields = /* @__PURE__ */ defineFields(({ number }) => ({ n: number, p: number }));

export const binomial: ProviderOf<typeof binomialFields> = {
  type: "saturn:binomial",
  compile(spec, site) {
    const n = site.number(spec.n, "n");
    const chance = bindTable(
      [site.number(spec.p, "p")],
      ([p = 0]) => chanceTable(p),
      site,
      () => ["p"],
    );
    return (env) => {
      const trials = Math.floor(readTerm(n, env));
      if (trials < 0 || trials > MAX_TRIALS)
        site.fail("bad-bounds", `n must be 0 to ${MAX_TRIALS}, not ${trials}.`, "n");
      return countSuccesses(trials, chance(env), env.random);
    };
  },
};

export const weightedListFields = /* @__PURE__ */ defineFields(({ z, object, number }) => ({
  distribution: z.array(object({ value: number, weight: number.default(1) })).min(1),
}));

export const weightedList: ProviderOf<typeof weightedListFields> = {
  type: "saturn:weighted_list",
  compile({ distribution }, site) {
    const values = distribution.map(({ value }, index) => site.number(value, "distribution", index, "value"));
    const weights = distribution.map(({ weight }, index) => site.number(weight, "distribution", index, "weight"));
    const keysOf = (index: number): PathKey[] => ["distribution", index, "weight"];
    const tableIn = bindTable(weights, site.scope.weigh ?? weightTable, site, keysOf);
    return (env) => {
      const table = tableIn(env);
      if (table.total === 0) site.fail("bad-bounds", "No entry has a weight above 0.", "distribution");
      return readTerm(values[weightedChoice(table, env.random)] ?? constantTerm(0), env);
    };
  },
};
