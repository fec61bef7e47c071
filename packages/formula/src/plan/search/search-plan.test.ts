import fc from "fast-check";
import { expect, it } from "vitest";
import { anyPlan, costs, exampleFiles, planOf, rules, runs } from "../../../test/packs";
import { evaluateDraft, loadPack, openDraft, searchPlan } from "../../plan";

const search = (parts, options) => searchPlan(planOf(parts), options);
const found = ({ problems }) => problems.map(({ severity, code }) => `${severity} ${code}`);
const many = (count, make) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`o${n}`, make(n)]));
const spendAll = rules("resource_x_points == 0");
const bonus = (max) => ({
  inputs: { bonus: { type: "dice:uniform_int", min: 0, max } },
  resources: [{ resource: "x:points", initial: "input_bonus" }],
});

it("agrees with trying every selection", () => {
  const seen = new Set();
  fc.assert(
    fc.property(anyPlan, fc.constantFrom("error", "zero"), (parts, onFormulaError) => {
      const plan = planOf(parts, { onFormulaError });
      const draft = openDraft(plan);
      const completes = (selections) => evaluateDraft(plan, { ...draft, selections }).canComplete;
      const options = Object.entries(plan.pack.options);
      const valid = options
        .reduce(
          (all, [id, { hard_max }]) =>
            all.flatMap((some) => Array.from({ length: hard_max + 1 }, (_, n) => ({ ...some, [id]: n }))),
          [{}],
        )
        .filter(completes);
      const dead = options
        .filter(([id]) => !valid.some((selections) => selections[id] > 0))
        .map(([id]) => `data/x/spb/option/${id.slice(2)}.json`);
      const { problems, finished, example } = searchPlan(plan);
      expect(finished).toBe(true);
      expect(problems.map(({ file }) => file)).toEqual(valid.length > 0 ? dead : ["data/x/spb/plan/plan.json"]);
      expect(example !== null && completes(example)).toBe(valid.length > 0);
      seen.add(problems[0]?.code);
    }),
    runs(300),
  );
  expect(seen.size).toBe(3);
}, 600_000);

it("finds nothing wrong with the example pack", () => {
  for (const plan of loadPack(exampleFiles()).plans)
    expect(searchPlan(plan)).toMatchObject({ finished: true, problems: [] });
});

it("finds a plan that cannot be completed", () => {
  const result = search({ options: { a: costs(-3, { hard_max: 5 }) }, plan: { completion_rules: spendAll } });
  expect(found(result)).toEqual(["error cannot-complete"]);
  expect(result.problems[0].message).toContain("resource_x_points == 0");
});

it("finds a preset that does not complete", () => {
  const presets = [2, 1].map((n) => ({ name: "P", selections: { "x:a": n } }));
  const { problems } = search({
    options: { a: costs(-5, { hard_max: 2 }) },
    plan: { completion_rules: spendAll, presets },
  });
  expect(problems).toMatchObject([
    { code: "preset-incomplete", path: "presets[1]", message: expect.stringMatching(/preset_2.*5 against 0/) },
  ]);
});

it("proves the dead options of a plan far too large to try whole", () => {
  const options = {
    ...many(200, (n) => costs(n % 2 ? -1 - (n % 5) : "-3 + selected_x_o1")),
    dear: costs(-13),
    torn: costs(-1, { validation_rules: rules("selected_x_o7 == 1", "selected_x_o7 == 0") }),
    debt: costs(2),
  };
  const { problems, finished } = search({ options, plan: { completion_rules: spendAll } });
  expect([finished, problems.map(({ file }) => file)]).toEqual([
    true,
    ["data/x/spb/option/dear.json", "data/x/spb/option/torn.json"],
  ]);
});

it("finds how to spend a large sum exactly", () => {
  const options = many(120, (n) => costs([-1, -2, -5, 2][n % 4], { hard_max: 1 + (n % 3) }));
  const members = (group) => Array.from({ length: 10 }, (_, n) => `x:o${group * 10 + n}`);
  const groups = Object.fromEntries(
    Array.from({ length: 12 }, (_, n) => [`g${n}`, { max_count: 2, options: members(n) }]),
  );
  const parts = {
    options,
    groups,
    resources: { points: { default_value: 100 } },
    plan: { completion_rules: spendAll },
  };
  expect(search(parts)).toMatchObject({ finished: true, problems: [] });
});

it("claims nothing where its budget ends", () => {
  const parts = { options: many(60, () => costs(-2)), plan: { completion_rules: rules("resource_x_points == -51") } };
  const result = search(parts, { budget: 2000 });
  expect(result).toMatchObject({ finished: false, evaluations: 2000, example: null });
  expect(result.problems).toMatchObject([
    { severity: "warning", code: "undecided", message: expect.stringContaining("budget of 2000") },
  ]);
});

it.each([
  { type: "saturn:sneaking" },
  { type: "saturn:chance", chance: 0.5 },
  { type: "saturn:resource_compare", resource: "x:points", min: 1 },
])("claims nothing of what hangs on %j", (condition) => {
  const plan = { presets: [{ name: "P", selections: { "x:a": 1 } }] };
  expect(found(search({ options: { a: { validation_rules: rules(condition) } }, plan }))).toEqual([
    "warning undecided",
  ]);
  expect(found(search({ plan: { completion_rules: rules(condition) } }))).toEqual(["warning undecided"]);
});

it("searches every draw of the inputs, and names the one that gets a player stuck", () => {
  const plan = { ...bonus(2), completion_rules: spendAll, presets: [{ name: "P" }] };
  const result = search({ options: { a: costs(-2) }, plan });
  expect([result.openings, found(result)]).toEqual([3, ["warning preset-incomplete", "error cannot-complete"]]);
  expect(result.problems[1].message).toContain("when input_bonus = 1");
});

it("calls no option dead on a sample of the draws", () => {
  const parts = (max) => ({
    options: { a: { enabled_condition: "input_bonus == -1" } },
    resources: { points: { max: 1e9 } },
    plan: bonus(max),
  });
  expect(found(search(parts(5)))).toEqual(["error option-never-valid"]);
  expect(found(search(parts(1e6)))).toEqual(["warning undecided"]);
});

it("finds a draw that opens no draft, and plays the host's player", () => {
  expect(
    found(search({ plan: { ...bonus(1), resources: [{ resource: "x:points", initial: "1 / input_bonus" }] } })),
  ).toEqual(["error cannot-open"]);
  const parts = {
    plan: { inputs: { level: "caster_level" }, completion_rules: rules("resource_x_points == input_level") },
  };
  expect(found(search(parts))).toEqual(["warning undecided"]);
  expect(found(search(parts, { variables: { caster_level: 3 }, stored: { "x:points": 3 } }))).toEqual([]);
});
