import { describe, expect, it } from "vitest";
import { compare, costs, evaluate, planOf, problemsOf, rules } from "../../../test/packs";
import { defineCondition } from "../../definitions/formula-type";
import { plainText } from "../../plan";

const codes = ({ errors, failures }) => errors.concat(failures).map(({ code }) => code);

describe("a price that divides by zero", () => {
  const parts = { options: { a: costs("-1 / selected_x_b"), b: {} } };
  const named = {
    code: "division-by-zero",
    key: "x:a",
    file: "data/x/spb/option/a.json",
    path: 'resource_changes["x:points"]',
  };

  it("blocks completion while selected, and is named", () => {
    const { canComplete, errors, options } = evaluate(planOf(parts), { a: 1 });
    expect([canComplete, options["x:a"].price]).toEqual([false, { "x:points": null }]);
    expect(errors).toMatchObject([{ ...named, message: expect.stringContaining("x:a: Division by zero") }]);
  });

  it("blocks nothing while unselected, and recovers", () => {
    const plan = planOf(parts);
    expect(evaluate(plan)).toMatchObject({ canComplete: true, warnings: [named] });
    expect(evaluate(plan, { a: 1, b: 1 })).toMatchObject({
      canComplete: true,
      warnings: [],
      resources: { "x:points": 9 },
    });
  });

  it('costs 0 and warns with onFormulaError: "zero"', () => {
    expect(evaluate(planOf(parts, { onFormulaError: "zero" }), { a: 1 })).toMatchObject({
      canComplete: true,
      errors: [],
      warnings: [named],
      resources: { "x:points": 10 },
      options: { "x:a": { price: { "x:points": 0 } } },
    });
  });
});

describe("failures", () => {
  it("give the key, the place, the player's message and the values compared", () => {
    const rule = { key: "spend_all", condition: compare("resource_x_points", "==", 0), message: { text: "Spend it." } };
    expect(evaluate(planOf({ plan: { completion_rules: [rule] } })).failures).toEqual([
      {
        code: "rule",
        key: "spend_all",
        owner: "x:plan",
        file: "data/x/spb/plan/plan.json",
        path: "completion_rules[0].condition",
        message: 'The rule "spend_all" does not hold: resource_x_points == 0 is false (10 against 0).',
        text: { text: "Spend it." },
        compared: [{ expression: "resource_x_points == 0", left: 10, operator: "==", right: 0, holds: false }],
      },
    ]);
  });

  it("show only the comparisons that ran this time", () => {
    const not = { type: "saturn:not", condition: "resource_x_points > 3" };
    const plan = planOf({ options: { a: {} }, plan: { completion_rules: rules(["selected_x_a == 1", not]) } });
    expect(evaluate(plan, { a: 1 }).failures[0].compared).toMatchObject([
      { holds: true },
      { left: 10, right: 3, holds: true },
    ]);
    expect(evaluate(plan).failures[0].compared).toMatchObject([{ left: 0, right: 1, holds: false }]);
  });
});

describe("resources", () => {
  it.each([
    [-10, {}, []],
    [-11, {}, ["resource-bounds"]],
    [-10 - 5e-9, {}, []],
    [-10 - 2e-8, {}, ["resource-bounds", "resource-quantum"]],
    [3, {}, ["resource-bounds"]],
    [-0.5, {}, ["resource-quantum"]],
    [-0.3, { quantum: 0.1 }, []],
    [0.5, { initial: 1.5 }, ["resource-quantum"]],
  ])("a change of %d with %j gives %j, and is neither clamped nor rounded", (change, binding, expected) => {
    const resources = { points: { min: 0, max: 12 } };
    const result = evaluate(
      planOf({ resources, options: { a: costs(change) }, plan: { resources: [{ resource: "x:points", ...binding }] } }),
      { a: 1 },
    );
    expect(codes(result)).toEqual(expected);
    expect(result.resources["x:points"]).toBe((binding.initial ?? 10) + change);
  });

  it("is an error to overflow, or to have crossed bounds", () => {
    expect(codes(evaluate(planOf({ options: { a: costs(1e308, { hard_max: 2 }) } }), { a: 2 }))).toEqual([
      "not-finite",
    ]);
    const plan = planOf({ options: { a: {} }, resources: { points: { min: 0, max: "10 - 20 * selected_x_a" } } });
    expect(codes(evaluate(plan, { a: 1 }))).toEqual(["bad-bounds"]);
  });
});

describe("groups", () => {
  it.each([
    [{}, { a: 3, b: 1 }, [0, 2, 2], []],
    [{ count_mode: "total" }, { a: 3, b: 1 }, [0, 4, 4], []],
    [{ count_mode: "total", max_count: 3.9 }, { a: 3, b: 1 }, [0, 4, 3], ["too-many"]],
    [{ min_count: 1.1, max_count: 99 }, { a: 3 }, [2, 1, 2], ["too-few"]],
    [{ min_count: 1, visible_condition: { type: "saturn:never" } }, {}, [1, 0, 2], ["too-few"]],
    [{ mode: "single" }, { a: 1, b: 1 }, [0, 2, 1], ["too-many"]],
    [{ mode: "multiple", min_count: -0.5 }, { a: 1, b: 1 }, [0, 2, 2], []],
    [{ min_count: 3 }, {}, [3, 0, 2], ["bad-limits"]],
    [{ min_count: -1 }, {}, [-1, 0, 2], ["bad-limits"]],
    [{ max_count: "1 / selected_x_a" }, {}, [0, 0, 2], ["division-by-zero"]],
    [{ visible_condition: "selected_x_a == 0" }, { a: 1 }, [0, 1, 2], ["hidden"]],
  ])("%j with %j", (fields, chosen, limits, expected) => {
    const groups = { all: { options: ["x:a", "x:b"], ...fields } };
    const result = evaluate(planOf({ options: { a: { hard_max: 3 }, b: {} }, groups }), chosen);
    const { minCount, count, maxCount } = result.groups["x:all"];
    expect([[minCount, count, maxCount], codes(result)]).toEqual([limits, expected]);
  });
});

describe("options", () => {
  it.each([
    [{ min_count: 1.5 }, 0, { minCount: 2 }, []],
    [{ min_count: 1.5 }, 1, { minCount: 2 }, ["too-few"]],
    [{ max_count: 2.9 }, 3, { maxCount: 2 }, ["too-many"]],
    [{ max_count: 99 }, 3, { maxCount: 3 }, []],
    [{ max_count: -1 }, 0, { maxCount: 0 }, ["bad-limits"]],
    [{ visible_condition: "1 > 2" }, 0, { visible: false }, []],
    [
      { visible_condition: "1 > 2", enabled_condition: "1 > 2" },
      1,
      { visible: false, enabled: false },
      ["hidden", "disabled"],
    ],
    [{ validation_rules: rules("1 > 2", "1 < 2", "1 > 2") }, 0, {}, []],
    [{ validation_rules: rules("1 > 2", "1 < 2", "1 > 2") }, 1, {}, ["rule", "rule"]],
    [{}, 4, { quantity: 4 }, ["bad-quantity", "too-many"]],
    [{}, -1, { quantity: 0 }, ["bad-quantity"]],
    [{}, 1.5, {}, ["bad-quantity"]],
  ])("%j at %d", (fields, a, state, expected) => {
    const result = evaluate(planOf({ options: { a: { hard_max: 3, ...fields } } }), { a });
    expect(result.options["x:a"]).toMatchObject(state);
    expect(codes(result)).toEqual(expected);
  });

  it("keeps an earlier evaluation's prices as they were", () => {
    const plan = planOf({ options: { a: costs("-1 - selected_x_a") } });
    const [before, after] = [evaluate(plan), evaluate(plan, { a: 1 })];
    expect([before, after].map(({ options }) => options["x:a"].price["x:points"])).toEqual([-1, -2]);
  });
});

it("reads the host's store afresh at each evaluation", () => {
  const plan = planOf({
    plan: { completion_rules: rules({ type: "saturn:resource_compare", resource: "x:gold", min: 5 }) },
  });
  expect([5, 4].map((gold) => evaluate(plan, {}, { stored: { "x:gold": gold } }).canComplete)).toEqual([true, false]);
});

it("gives each player the prices of their own inputs, and is not upset by a quantity out of range", () => {
  const plan = planOf({ options: { a: costs("-base_x_points - selected_x_a"), b: costs("-7 - selected_x_b") } });
  const pricesOf = (points, chosen) =>
    Object.values(evaluate(plan, chosen, { stored: { "x:points": points } }).options).map(
      ({ price }) => price["x:points"],
    );
  expect([pricesOf(1, {}), pricesOf(2, {}), pricesOf(2, { a: 3 }), pricesOf(1, {})]).toEqual([
    [-1, -7],
    [-2, -7],
    [-5, -7],
    [-1, -7],
  ]);
});

describe("types that need Minecraft", () => {
  const parts = { options: { a: { enabled_condition: { type: "saturn:sneaking" } } } };

  it.each(["error", "zero"])("load with a warning, and are an error to evaluate (%s)", (onFormulaError) => {
    expect(problemsOf(parts)).toMatchObject([
      { severity: "warning", code: "unknown-type", path: "enabled_condition.type" },
    ]);
    expect(codes(evaluate(planOf(parts, { onFormulaError }), { a: 1 }))).toEqual(["unknown-type"]);
  });

  it("work once the host registers them, and are asked each time", () => {
    let sneaks = false;
    const sneaking = defineCondition({
      type: "saturn:sneaking",
      draws: false,
      fields: () => ({}),
      compile: () => () => sneaks,
    });
    const plan = planOf(parts, { conditions: [sneaking] });
    expect(codes(evaluate(plan, { a: 1 }))).toEqual(["disabled"]);
    sneaks = true;
    expect(codes(evaluate(plan, { a: 1 }))).toEqual([]);
  });
});

describe("outcomes", () => {
  const gift = (key, ...actions) => ({
    key,
    actions: actions.map((fields, n) => ({ key: `a${n}`, action: { n }, ...fields })),
  });

  it("are the plan's, then the selected options', once each, where the condition holds", () => {
    const plan = planOf({
      options: {
        a: { hard_max: 3, outcomes: [gift("own", { delay: 1.2, repeat: 2.9 }, { delay: -5, repeat: 0 })] },
        b: { outcomes: [gift("no")] },
      },
      plan: {
        outcomes: [
          { key: "skipped", condition: "1 > 2" },
          { key: "first", abilities: ["x:fly"] },
        ],
      },
      more: { "data/x/saturn/ability/fly.json": {} },
    });
    expect(evaluate(plan, { a: 3 }).outcomes).toEqual([
      { owner: "x:plan", key: "first", abilities: ["x:fly"], actions: [] },
      {
        owner: "x:a",
        key: "own",
        abilities: [],
        actions: [
          { key: "a0", delay: 2, repeat: 2, action: { n: 0 } },
          { key: "a1", delay: 1, repeat: 0, action: { n: 1 } },
        ],
      },
    ]);
  });

  it.each([
    [[{ delay: 72000, repeat: 1024 }], []],
    [[{ delay: 72000.5 }], ["bad-action"]],
    [[{ repeat: 1025 }], ["bad-action"]],
    [[{ repeat: -0.5 }], ["bad-action"]],
    [[{ repeat: 1000 }, { repeat: 25 }, { repeat: 25 }], ["bad-action"]],
  ])("%j gives %j", (actions, expected) => {
    expect(codes(evaluate(planOf({ plan: { outcomes: [gift("k", ...actions)] } })))).toEqual(expected);
  });
});

it("reads text components as plain text", () => {
  const text = [
    "a",
    { text: "b", color: "red", extra: [{ translate: "known" }, { translate: "k", fallback: "d" }] },
    { translate: "e" },
  ];
  expect(plainText(text, (key) => (key === "known" ? "c" : undefined))).toBe("abcde");
});
