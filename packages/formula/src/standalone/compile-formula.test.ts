import { describe, expect, it } from "vitest";
import exp4j from "../../fixtures/exp4j-cases.json";
import { aliasOf, compileFormula, FormulaError } from "../../src";
import { thrown } from "../../test/thrown";

const run = (source, variables = { x: 3, y: 5 }) => compileFormula(source).evaluate(variables);

describe("exp4j's own answers", () => {
  it("are all met", () => {
    const differs = ({ formula, value, error }) => {
      try {
        return !(Math.abs(run(formula, exp4j.variables) - value) <= 1e-9 * Math.abs(value));
      } catch (failure) {
        // exp4j calls a name that it does not know bad syntax.
        return (
          failure.code !== (error === "syntax" && /^[A-Za-z_]+$/.test(formula) ? "unknown-variable" : (error ?? "none"))
        );
      }
    };
    expect(exp4j.cases).toHaveLength(968);
    expect(exp4j.cases.filter(differs)).toEqual([]);
  });

  it.each(exp4j.refuse)("do not include its guess at %s", (formula) => {
    const code = /[ (]/.test(formula) ? "syntax" : "unknown-variable";
    expect(thrown(() => run(formula, exp4j.variables))).toMatchObject({ name: "FormulaError", code });
  });
});

describe("compileFormula", () => {
  it("lists variables once each, without constants and functions", () => {
    expect(compileFormula("-3 + selected_example_warrior").variables).toEqual(["selected_example_warrior"]);
    expect(compileFormula("b + max(a, b) * pi").variables).toEqual(["b", "a"]);
  });

  it.each([
    ["-2^2", -4],
    ["2^3^2", 512],
    ["-7 % 3", -1],
    ["7 % -3", 1],
    ["{[(x)] + 1} * 2", 8],
    ["2x", 6],
    ["2(x+1)", 8],
    ["x y", 15],
    ["1/2x", 1.5],
    ["φ", 1.61803398874],
    ["min(x, y) + 10max(x, y)", 53],
    ["clamp(x, 4, 9)", 4],
    ["clamp(x, 0, 2)", 2],
    ["clamp(x, 0, 9)", 3],
    ["round(2.5)", 3],
    ["round(-2.5)", -2],
    ["round(-0.2)", 0],
    ["min(10^400, 1)", 1],
    ["\ufeff x\u00a0+\t1\u3000\r\n", 4],
  ])("gives %j the value %d", (source, value) => {
    expect(run(source)).toBe(value);
  });

  it.each(["length", "in", "and", "not", "if", "true", "PI", "random", "constructor", "__proto__", "a0", "等级"])(
    "takes %s as a plain variable",
    (name) => {
      expect(run(`2 * ${name}`, { [name]: 4 })).toBe(8);
      expect(thrown(() => run(name, {})).code).toBe("unknown-variable");
    },
  );

  it.each([
    ["", "syntax", 0, "missing"],
    ["1 +", "syntax", 3, "missing"],
    ["1 + * 2", "syntax", 4, '"*"'],
    ["2 3", "syntax", 2, '"3"'],
    ["1.2.3", "syntax", 3, '".3"'],
    ["x.y", "syntax", 1, '"."'],
    ["1 + (x", "syntax", 4, '")" is missing'],
    ["x)", "syntax", 1, '")"'],
    ["sin x", "syntax", 0, "brackets"],
    ["1 + max(1)", "syntax", 4, "2 values"],
    ["abs(1, 2)", "syntax", 0, "1 value,"],
    ["maxx(1, 2)", "syntax", 6, "known function"],
    ["x > 1 ? 2 : 3", "syntax", 2, "condition"],
    ["max（1, 2）", "syntax", 3, 'plain "("'],
    ["max(1，2)", "syntax", 5, 'plain ","'],
    ["2 × x", "syntax", 2, 'plain "*"'],
    ["−1", "syntax", 0, 'plain "-"'],
    ["1 + levle", "unknown-variable", 4, 'mean "level"'],
    ["1 / (x - 3)", "division-by-zero", 5, "zero"],
    ["1 % 0", "division-by-zero", 4, "zero"],
    ["cot(0)", "division-by-zero", 4, "zero"],
    ["min(1 / 0, 1)", "division-by-zero", 8, "zero"],
    ["sqrt(-x)", "not-finite", 0, "NaN"],
    ["1e999", "not-finite", 0, "Infinity"],
  ])("refuses %j with %s at %d", (source, code, position, words) => {
    const error = thrown(() => run(source, { x: 3, level: 1 }));
    expect(error).toBeInstanceOf(FormulaError);
    expect(error).toMatchObject({ code, position, message: expect.stringContaining(words) });
  });

  it.each([Number.NaN, Infinity, "3", null, true])("refuses %s as a variable's value", (x) => {
    expect(thrown(() => run("x", { x })).code).toBe("not-finite");
  });

  it("keeps nothing from the last evaluation", () => {
    const formula = compileFormula("x + y");
    expect(formula.evaluate({ x: 1, y: 2 })).toBe(3);
    expect(thrown(() => formula.evaluate({ x: 1 })).code).toBe("unknown-variable");
  });

  it("makes whole powers of products alone", () => {
    const square = 1.15 * 1.15;
    const fourth = square * square;
    expect(run("1.15^x", { x: 13 })).toBe(1.15 * fourth * (fourth * fourth));
    expect(run("pow(1.15, x)", { x: -4 })).toBe(1 / fourth);
    expect(run("2^x", { x: -1024 })).toBe(2 ** -1024);
  });

  it.each([
    ["characters", 10_000, (size) => "x+".repeat(4999) + "x".padEnd(size - 9998), 15_000],
    ["brackets", 64, (size) => `${"(".repeat(size)}x${")".repeat(size)}`, 3],
    ["calls", 64, (size) => `${"abs(".repeat(size)}x${")".repeat(size)}`, 3],
  ])("takes as many %s as %d, and no more", (_, limit, make, value) => {
    expect(run(make(limit))).toBe(value);
    expect(thrown(() => run(make(limit + 1)))).toMatchObject({
      code: "syntax",
      message: expect.stringContaining(`${limit}`),
    });
  });

  it.each(["-", "x^", "(", "x^-"])("refuses thousands of %j without running out of stack", (part) => {
    expect(thrown(() => run(`${part.repeat(3000)}x`)).code).toBe("syntax");
  });
});

it.each([
  ["example:warrior", "example_warrior"],
  ["my-pack:skills/fire.ball", "my_pack_skills_fire_ball"],
])("makes %s the alias %s", (id, alias) => {
  expect(aliasOf(id)).toBe(alias);
});
