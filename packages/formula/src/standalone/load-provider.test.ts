import { scriptedRandom } from "@dice/random";
import { describe, expect, it } from "vitest";
import {
  checkProvider,
  createKit,
  defineCondition,
  defineProvider,
  describeSpec,
  loadCondition,
  loadProvider,
  readTerm,
  validate,
} from "../../src";
import { thrown } from "../../test/thrown";
import { compileProvider } from "../runtime";

const saturn = (type, fields = {}) => ({ type: `saturn:${type}`, ...fields });
const uniformInt = (min, max) => ({ type: "dice:uniform_int", min, max });
const compare = (left, operator, right, epsilon) => ({ type: "spb:compare", left, operator, right, epsilon });
const branch = (condition, value) => ({ condition, value });
const problemsOf = (load) => thrown(load).problems.map(({ code, path }) => `${code} ${path}`.trim());

/** Evaluates with x = 3, and with exactly these draws. */
function run(evaluator, draws = []) {
  const random = scriptedRandom(draws);
  const value = evaluator.evaluate({ x: 3 }, { random, stored: { "example:mana": 5 } });
  expect(random.remaining()).toBe(0);
  return value;
}

describe("number providers", () => {
  const list = saturn("weighted_list", {
    distribution: [{ value: "1/0", weight: 0 }, { value: 10 }, { value: uniformInt(20, 21), weight: "x" }],
  });
  it.each([
    ["a number", 2.5, [], 2.5],
    ["a formula", "2x", [], 6],
    ["a constant", saturn("constant", { value: 7 }), [], 7],
    ["an expression", saturn("expression", { expression: "x + 1" }), [], 4],
    [
      "params that see and shadow the outer scope",
      saturn("expression", { expression: "10x + y", params: { x: "x + 1", y: "x" } }),
      [],
      43,
    ],
    ["a param, drawn once", saturn("expression", { expression: "a - a", params: { a: uniformInt(1, 6) } }), [4], 0],
    [
      "params, drawn by name",
      saturn("expression", { expression: "10a + b", params: { b: uniformInt(0, 9), a: uniformInt(0, 9) } }),
      [1, 2],
      12,
    ],
    ["a sum from the left", saturn("sum", { summands: [1e16, 1, -1e16, "x"] }), [], 3],
    ["an empty sum", saturn("sum", { summands: [] }), [], 0],
    ["a context variable", saturn("context_variable", { variable: "x", fallback: 9 }), [], 3],
    ["its fallback", saturn("context_variable", { variable: "y", fallback: 9 }), [], 9],
    ["its fallback of 0", saturn("context_variable", { variable: "constructor" }), [], 0],
    [
      "the first true branch",
      saturn("conditional", { branches: [branch("x > 3", "1/0"), branch("x > 2", 2), branch("x > 1", 3)] }),
      [],
      2,
    ],
    ["no branch", saturn("conditional", { branches: [branch("x > 3", 1)], fallback: 8 }), [], 8],
    ["no branch and no fallback", saturn("conditional", { branches: [] }), [], 0],
    ["a uniform", saturn("uniform", { min: 2, max: 6 }), [2 ** 51], 3],
    ["equal bounds", saturn("uniform", { min: "x", max: 3 }), [], 3],
    ["a binomial", saturn("binomial", { n: "x", p: 0.3 }), [2, 3, 0], 2],
    ["no trials", saturn("binomial", { n: 0, p: 0.3 }), [], 0],
    ["the most trials", saturn("binomial", { n: 16384, p: 1 }), new Array(16384).fill(0), 16384],
    ["a list's first range", list, [0], 10],
    ["a list's last range", list, [3, 1], 21],
    ["the lowest whole number", uniformInt(-1, "x"), [0], -1],
    ["the highest whole number", uniformInt(-1, "x"), [4], 3],
    ["bounds that are whole but for rounding", uniformInt("1.1 * 100", "100 * 1.15"), [5], 115],
    ["any letter case, and null", { Type: "Saturn:Expression", EXPRESSION: "x", params: null }, [], 3],
  ])("evaluate %s", (_, spec, draws, value) => {
    expect(run(loadProvider(spec), draws)).toBe(value);
    expect(run(compileProvider(JSON.parse(JSON.stringify(checkProvider(spec)))), draws)).toBe(value);
  });

  describe.each([
    ["x / 0", "division-by-zero", ""],
    [saturn("sum", { summands: [0, "log(0)"] }), "not-finite", "summands[1]"],
    [saturn("sum", { summands: [1e308, 1e308] }), "not-finite", ""],
    [saturn("uniform", { min: "x", max: 2 }), "bad-bounds", ""],
    [uniformInt(0.2, 0.8), "bad-bounds", ""],
    [saturn("binomial", { n: 16385, p: 0.5 }), "bad-bounds", "n"],
    [saturn("binomial", { n: -1, p: 0.5 }), "bad-bounds", "n"],
    [saturn("binomial", { n: 1, p: "x" }), "bad-bounds", "p"],
    [saturn("weighted_list", { distribution: [{ value: 1, weight: 0 }] }), "bad-bounds", "distribution"],
    [
      saturn("weighted_list", {
        distribution: [
          { value: 1, weight: 1e-9 },
          { value: 2, weight: 1e9 },
        ],
      }),
      "bad-bounds",
      "distribution[0].weight",
    ],
  ])("that fail, like %j,", (spec, code, path) => {
    it("throw by default", () => {
      expect(thrown(() => run(loadProvider(spec)))).toMatchObject({ code, path });
    });

    it('give 0 and a warning with onFormulaError: "zero"', () => {
      const warnings = [];
      const host = { random: scriptedRandom([]), onWarning: (warning) => warnings.push(warning) };
      expect(loadProvider(spec, { onFormulaError: "zero" }).evaluate({ x: 3 }, host)).toBe(0);
      expect(warnings).toMatchObject([{ code, path }]);
    });
  });

  it("never take a missing source as 0", () => {
    expect(thrown(() => loadProvider(uniformInt(1, 2), { onFormulaError: "zero" }).evaluate()).code).toBe(
      "missing-random",
    );
  });

  it.each([
    [saturn("expression", { expression: "y" }), "expression"],
    [saturn("expression", { expression: "y", params: { y: "y" } }), "params.y"],
    [saturn("sum", { summands: ["y"] }), "summands[0]"],
    [saturn("context_variable", { variable: "x", fallback: "y" }), "fallback"],
    [saturn("conditional", { branches: [branch("y > 1", 1)] }), "branches[0].condition"],
    [saturn("uniform", { min: 0, max: "y" }), "max"],
    [saturn("binomial", { n: 1, p: "y" }), "p"],
    [saturn("weighted_list", { distribution: [{ value: "y" }] }), "distribution[0].value"],
    [uniformInt("y", 1), "min"],
  ])("check the scope inside %j", (spec, path) => {
    expect(problemsOf(() => loadProvider(spec, { variables: ["x"] }))).toEqual([`unknown-variable ${path}`]);
  });

  it.each([
    [true, ["wrong-type"]],
    [null, ["wrong-type"]],
    [Number.NaN, ["not-json"]],
    [{ value: 1 }, ["unknown-type type"]],
    [saturn("constnt", { value: 1 }), ["unknown-type type"]],
    [saturn("uniform", { mni: 1 }), ["missing-field max", "unknown-field mni"]],
    [saturn("constant", { value: 1, Value: 2 }), ["repeated-field Value"]],
    [saturn("sum", { summands: ["1 +", "(2"] }), ["syntax summands[0]", "syntax summands[1]"]],
  ])("refuse %j", (spec, problems) => {
    expect(problemsOf(() => loadProvider(spec))).toEqual(problems);
  });

  it("nest 64 deep and no deeper", () => {
    const nested = (depth) => (depth === 0 ? "x" : saturn("sum", { summands: [nested(depth - 1), 1] }));
    expect(run(loadProvider(nested(64)))).toBe(67);
    expect(thrown(() => loadProvider(nested(65))).problems).toMatchObject([{ code: "limit" }]);
  });
});

describe("conditions", () => {
  const chance = saturn("chance", { chance: 0.25 });
  it.each([
    [saturn("always"), [], true],
    [saturn("never"), [], false],
    [[], [], true],
    [["x > 1", "x < 5"], [], true],
    [["x > 1", ["x < 2", chance]], [], false],
    [saturn("and", { conditions: [saturn("never"), "1/0 > 1"] }), [], false],
    [saturn("or", { conditions: [saturn("never"), "x == 3", chance] }), [], true],
    [saturn("or", { conditions: [] }), [], false],
    [saturn("not", { condition: "x >= 3" }), [], false],
    [chance, [24], true],
    [chance, [25], false],
    [saturn("resource_compare", { resource: "example:mana", min: 5 }), [], true],
    [saturn("resource_compare", { resource: "example:mana", min: "2x" }), [], false],
    ["0.1 + 0.2 == 0.3", [], true],
    ["x!=3", [], false],
    ["x<=-1", [], false],
    [compare("0.1 + 0.2", "==", 0.3, 0), [], false],
    [compare("-0", "==", 0, 0), [], false],
    [compare("-0", "!=", 0, 0), [], true],
    [compare("-0", "<", 0, 0), [], false],
    [compare("-0", "==", 0), [], true],
    [compare(2e-8, "==", 0), [], false],
  ])("%j with draws %j is %s", (spec, draws, value) => {
    expect(run(loadCondition(spec), draws)).toBe(value);
  });

  it.each([
    ["==", 0.5, [0.5, 1, 1.5]],
    ["!=", 0.5, [0, 2]],
    ["<", 0.5, [0]],
    ["<=", 0.5, [0, 0.5, 1, 1.5]],
    [">", 0.5, [2]],
    [">=", 0.5, [0.5, 1, 1.5, 2]],
    ["<", 0, [0, 0.5]],
    ["<=", 0, [0, 0.5, 1]],
    [">", 0, [1.5, 2]],
    [">=", 0, [1, 1.5, 2]],
  ])("x %s 1 within %d holds for %j", (operator, epsilon, holding) => {
    const test = loadCondition(compare("x", operator, 1, epsilon));
    expect([0, 0.5, 1, 1.5, 2].filter((x) => test.evaluate({ x }))).toEqual(holding);
  });

  it.each([
    ["x", "syntax"],
    ["x = 3", "syntax"],
    ["1 < x < 5", "syntax"],
    ["x >", "syntax"],
    [true, "wrong-type"],
    [compare(1, "=", 1), "bad-value operator"],
    [compare(1, "==", 1, -1), "bad-value epsilon"],
    [saturn("chance", { chance: 25 }), "bad-bounds chance"],
    [saturn("sneaking"), "unknown-type type"],
  ])("refuse %j", (spec, problem) => {
    expect(problemsOf(() => loadCondition(spec))).toEqual([problem]);
  });

  it("never take a missing stored value as 0", () => {
    const test = loadCondition(saturn("resource_compare", { resource: "constructor", min: 0 }));
    expect(thrown(() => run(test)).code).toBe("missing-resource");
  });

  it("of an unknown type pass a kit that allows them, while known ones are still checked", () => {
    const { condition } = createKit({}, { unknownTypes: true });
    expect(validate(condition, saturn("sneaking", { far: 1 })).problems).toEqual([]);
    expect(validate(condition, saturn("not")).problems).toMatchObject([{ code: "missing-field", path: "condition" }]);
  });

  it("read as text", () => {
    const spec = [saturn("or", { conditions: ["x > 1", chance] }), saturn("not", { condition: compare("x", "<", 2) })];
    expect(describeSpec(spec)).toBe("(x > 1 or a chance of 0.25) and not (x < 2)");
  });
});

it("takes a host's own providers and conditions, and checks their fields", () => {
  const twice = defineProvider({
    type: "my:twice",
    fields: ({ number }) => ({ of: number }),
    compile(spec, site) {
      const term = site.number(spec.of, "of");
      return (env) => 2 * readTerm(term, env);
    },
  });
  const flag = defineCondition({
    type: "my:flag",
    fields: ({ z }) => ({ on: z.boolean() }),
    compile:
      ({ on }) =>
      () =>
        on,
  });
  const options = { providers: [twice], conditions: [flag] };
  const spec = (on, of) =>
    saturn("conditional", { branches: [branch({ type: "my:flag", on }, { type: "my:twice", of })] });
  expect(run(loadProvider(spec(true, "x"), options))).toBe(6);
  expect(thrown(() => run(loadProvider(spec(true, 1e308), options))).code).toBe("not-finite");
  expect(problemsOf(() => loadProvider(spec(1, "x"), options))).toEqual(["wrong-type branches[0].condition.on"]);
});
