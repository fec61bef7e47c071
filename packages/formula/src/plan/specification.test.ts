import { scriptedRandom, seededRandom } from "@dice/random";
import { describe, expect, it } from "vitest";
import { compare, costs, evaluate, exampleFiles, filesOf, planOf, problemsOf, rules } from "../../test/packs";
import {
  applyPreset,
  byId,
  checkPack,
  evaluateDraft,
  loadPack,
  openDraft,
  PackError,
  resetDraft,
  setQuantity,
} from "../plan";

const example = loadPack(exampleFiles());
const start = example.plan("example:start");
const holds = (condition, host) =>
  evaluate(planOf({ plan: { completion_rules: rules(condition) } }), {}, host).canComplete;

describe("automatic variable names", () => {
  it("turns : / - . into _, namespace included", () => {
    const plan = planOf({
      groups: { all: { options: ["my-pack:skills/fire.ball"] } },
      more: { "data/my-pack/spb/option/skills/fire.ball.json": { name: "Fire ball" } },
      plan: { completion_rules: rules("selected_my_pack_skills_fire_ball == 1") },
    });
    const { draft } = setQuantity(plan, openDraft(plan), "my-pack:skills/fire.ball", 1);
    expect(byId(evaluateDraft(plan, draft))).toMatchObject({
      canComplete: true,
      variables: { selected_my_pack_skills_fire_ball: 1 },
    });
  });

  it("has the six kinds of variable, and none for a preset", () => {
    const plan = planOf({
      options: { a: costs(-2, { hard_max: 3 }), b: costs(-1) },
      plan: { inputs: { bonus: 5 }, presets: [{ name: "All", selections: { "x:b": 1 } }] },
    });
    expect(evaluate(plan, { a: 3, b: 1 }).variables).toEqual({
      input_bonus: 5,
      base_x_points: 10,
      selected_x_a: 3,
      selected_x_b: 1,
      group_x_all_distinct: 2,
      group_x_all_total: 4,
      resource_x_points: 3,
    });
  });

  it.each([
    ["option", { options: { "a-b": {}, a_b: {} } }],
    [
      "option",
      { options: { "a-b": {}, a_b: {} }, groups: { one: { options: ["x:a-b"] }, two: { options: ["x:a_b"] } } },
    ],
    ["group", { groups: { "a-b": { options: [] }, a_b: { options: [] } } }],
    ["resource", { resources: { "a-b": {}, a_b: {} } }],
  ])("fails the whole load when two %ss collide, and names both", (kind, parts) => {
    const files = { ...exampleFiles(), ...filesOf(parts) };
    expect(checkPack(files).pack).toBeUndefined();
    expect(() => loadPack(files)).toThrow(PackError);
    expect(() => loadPack(files)).toThrow(`The ${kind}s x:a-b and x:a_b would share the variable name x_a_b.`);
  });

  it("lets an alias repeat across kinds and across plans", () => {
    const other = { resources: [], groups: ["x:two"] };
    const groups = { "a.b": { options: ["x:a-b"] }, two: { options: ["x:a_b"] } };
    const parts = { options: { "a-b": {}, a_b: {} }, groups, plan: { groups: ["x:a.b"] } };
    expect(problemsOf({ ...parts, more: { "data/x/spb/plan/other.json": other } })).toEqual([]);
  });

  it("renames nothing when resources, groups, options or files are reordered", () => {
    const files = exampleFiles();
    for (const json of Object.values(files))
      for (const list of ["resources", "groups", "options", "values"]) json[list]?.reverse();
    const reordered = loadPack(new Map(Object.entries(files).reverse())).plan("example:start");
    const chosen = { warrior: 1, archery: 1, strength: 3 };
    expect(reordered.definition.groups).not.toEqual(start.definition.groups);
    expect(evaluate(reordered, chosen).variables).toEqual(evaluate(start, chosen).variables);
  });

  it("has no key to write by hand, but needs the keys of rules, outcomes and actions", () => {
    expect(problemsOf({ options: { a: { key: "b" } } })).toMatchObject([{ severity: "warning", path: "key" }]);
    expect(evaluate(planOf({ options: { a: { key: "b" } } })).variables).toHaveProperty("selected_x_a");
    const plan = { completion_rules: [{ condition: [] }], outcomes: [{ actions: [{ action: {} }] }] };
    expect(problemsOf({ plan }).map(({ path }) => path)).toEqual([
      "completion_rules[0].key",
      "outcomes[0].key",
      "outcomes[0].actions[0].key",
    ]);
  });

  it("numbers presets by position", () => {
    expect(applyPreset(start, openDraft(start), "preset_1").draft.selections).toHaveProperty("example:warrior");
    expect(applyPreset(start, openDraft(start), "preset_2").draft.selections).toHaveProperty("example:scholar");
  });
});

describe("the order of evaluation", () => {
  it("prices from the whole selection, then lets limits, conditions and rewards read the balance", () => {
    const plan = planOf({
      options: {
        a: costs("-(group_x_all_total + group_x_all_distinct + selected_x_b + base_x_points / 10 + input_tax)", {
          hard_max: 9,
          max_count: "resource_x_points + 15",
          visible_condition: "resource_x_points == -8",
        }),
        b: {},
      },
      plan: {
        inputs: { tax: 2 },
        outcomes: [{ key: "k", actions: [{ key: "a", repeat: "-resource_x_points", action: {} }] }],
      },
    });
    expect(evaluate(plan, { a: 2, b: 1 })).toMatchObject({
      canComplete: true,
      resources: { "x:points": -8 },
      options: { "x:a": { price: { "x:points": -9 }, maxCount: 7, visible: true } },
      outcomes: [{ actions: [{ repeat: 8 }] }],
    });
  });

  it.each([
    "resource_x_points / 2",
    { type: "saturn:sum", summands: ["resource_x_points"] },
    { type: "saturn:context_variable", variable: "resource_x_points" },
    { type: "saturn:expression", expression: "p", params: { p: "resource_x_points" } },
    { type: "saturn:conditional", branches: [{ condition: compare("resource_x_points", ">", 0), value: 1 }] },
  ])("refuses resource_* in resource_changes: %j", (price) => {
    expect(problemsOf({ options: { a: costs(price) } })).toMatchObject([
      { severity: "error", code: "out-of-scope", file: "data/x/spb/option/a.json", name: "resource_x_points" },
    ]);
  });

  it("draws a random input once, and freezes the baseline", () => {
    const plan = planOf({
      options: { a: costs("-input_bonus") },
      plan: { inputs: { bonus: { type: "dice:uniform_int", min: 1, max: 6 } } },
    });
    const random = scriptedRandom([3]);
    let draft = openDraft(plan, { random, stored: { "x:points": 20 } });
    const host = { random, stored: { "x:points": 99 } };
    draft = setQuantity(plan, resetDraft(plan, draft).draft, "x:a", 1, host).draft;
    for (const copy of [draft, JSON.parse(JSON.stringify(draft))]) {
      expect(byId(evaluateDraft(plan, copy, host)).variables).toMatchObject({
        input_bonus: 4,
        base_x_points: 20,
        resource_x_points: 16,
      });
    }
  });

  it("allows a random price, which is drawn at each evaluation, and warns of it", () => {
    const parts = { options: { a: costs({ type: "dice:uniform_int", min: 0, max: 9 }) } };
    expect(problemsOf(parts)).toMatchObject([{ severity: "warning", code: "drawn-each-time" }]);
    const host = { random: scriptedRandom([1, 7]) };
    const plan = planOf(parts);
    expect([0, 1].map(() => evaluate(plan, { a: 1 }, host).resources["x:points"])).toEqual([11, 17]);
  });
});

describe("the linked example", () => {
  it("loads with no warning", () => expect(example.warnings).toEqual([]));

  it.each([
    [{}, -3, 2, 1],
    [{ warrior: 1 }, -2, 4, 1],
    [{ scholar: 1 }, -3, 2, 2],
  ])("with %j, archery costs %d, strength goes to %d and talents to %d", (chosen, points, strength, talents) => {
    const { options, groups } = evaluate(start, chosen);
    expect(options["example:archery"].price).toEqual({ "example:points": points, "example:fate": -1 });
    expect(options["example:strength"].maxCount).toBe(strength);
    expect(groups["example:talents"].maxCount).toBe(talents);
  });

  it.each([
    ["start", { warrior: 1, archery: 1, strength: 4 }, []],
    ["start", { warrior: 1, archery: 1, strength: 3 }, ["spend_all"]],
    ["start", { scholar: 1, archery: 1, runes: 1, cursed: 1, strength: 1 }, []],
    ["balanced", { scholar: 1, archery: 1, runes: 1, cursed: 1, strength: 1 }, ["fate_left"]],
    ["balanced", { scholar: 1, archery: 1, cursed: 1 }, ["spend_all", "fate_left"]],
    ["reserve", { warrior: 1, strength: 2 }, ["keep_three"]],
    ["reserve", { warrior: 1, strength: 3 }, []],
    ["reserve", { warrior: 1, archery: 1, strength: 3 }, []],
    ["reserve", { warrior: 1, archery: 1, strength: 4 }, ["keep_one"]],
    ["lucky", { warrior: 1 }, []],
    ["lucky", { scholar: 1, archery: 1, runes: 1, strength: 2 }, ["no_overdraft"]],
  ])("%s with %j fails %j", (id, chosen, keys) => {
    const { failures, canComplete } = evaluate(example.plan(`example:${id}`), chosen, { random: seededRandom("demo") });
    expect(failures.map(({ key }) => key)).toEqual(keys);
    expect(canComplete).toBe(keys.length === 0);
  });
});

describe("spb:compare", () => {
  // The answers for a left side just below, at, and just above each end of the tolerance around 0.
  const ANSWERS = { "==": "011110", "!=": "100001", "<": "100000", "<=": "111110", ">": "000001", ">=": "011111" };
  it.each(Object.entries(ANSWERS))("%s at and just past epsilon", (operator, answers) => {
    for (const [given, epsilon] of [
      [undefined, 1e-8],
      [0.25, 0.25],
    ]) {
      const lefts = [-1 - 1e-15, -1, -0.5, 0.5, 1, 1 + 1e-15].map((factor) => factor * epsilon);
      expect(lefts.map((left) => Number(holds(compare(left, operator, 0, given)))).join("")).toBe(answers);
    }
  });

  it("tells −0 from 0 only in equality at epsilon 0", () => {
    const answers = (epsilon) => Object.keys(ANSWERS).filter((operator) => holds(compare("-0", operator, 0, epsilon)));
    expect(answers(0)).toEqual(["!=", "<=", ">="]);
    expect(answers(undefined)).toEqual(["==", "<=", ">="]);
    expect(holds(compare(1e-12, ">", 0, 0))).toBe(true);
  });

  it.each([
    [{ type: "spb:compare", operator: "==", right: 0 }, "left"],
    [{ type: "spb:compare", left: 0, right: 0 }, "operator"],
    [{ type: "spb:compare", left: 0, operator: "==" }, "right"],
    [{ left: 0, operator: "==", right: 0 }, "type"],
    [compare(0, "=", 0), "operator"],
    [compare(0, "==", 0, -1), "epsilon"],
  ])("refuses %j", (condition, field) => {
    expect(problemsOf({ plan: { completion_rules: rules(condition) } })).toMatchObject([
      { severity: "error", path: `completion_rules[0].condition.${field}` },
    ]);
  });

  it("is not JavaScript", () => {
    expect(holds(compare("2^3", "==", 8))).toBe(true);
    expect(problemsOf({ options: { a: costs("selected_x_a ? 1 : 2") } })).toMatchObject([{ code: "syntax" }]);
  });

  it("reads the draft, where saturn:resource_compare reads the player's stored value", () => {
    const real = { type: "saturn:resource_compare", resource: "x:points", min: 5 };
    const plan = planOf({
      options: { a: costs(-5) },
      plan: { completion_rules: rules(real, "resource_x_points >= 5") },
    });
    expect(evaluate(plan, { a: 1 }, { stored: { "x:points": 5 } }).failures.map(({ key }) => key)).toEqual(["rule1"]);
    expect(evaluate(plan).errors).toMatchObject([{ key: "rule0", code: "missing-resource" }]);
  });
});
