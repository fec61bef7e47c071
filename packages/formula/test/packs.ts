import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { byId, checkPack, evaluateDraft, loadPack, openDraft } from "../src/plan";

const EXAMPLE = new URL("../../../examples/packs/adventurer/", import.meta.url);

/** The files of the example pack. */
export function exampleFiles() {
  const names = readdirSync(EXAMPLE, { recursive: true }).filter((name) => name.endsWith(".json"));
  return Object.fromEntries(names.map((name) => [name, JSON.parse(readFileSync(new URL(name, EXAMPLE), "utf8"))]));
}

/** The files of a pack in the namespace `x`, with the plan `x:plan`. By default it has 10 points and one group `x:all`. */
export function filesOf({ options = {}, groups, resources = { points: {} }, plan = {}, more = {} }) {
  const ids = (names) => Object.keys(names).map((name) => `x:${name}`);
  const filed = (folder, definitions, defaults) =>
    Object.entries(definitions).map(([name, fields]) => [`data/x/${folder}/${name}.json`, { ...defaults, ...fields }]);
  const allGroups = groups ?? { all: { options: ids(options) } };
  return Object.fromEntries([
    ...filed("saturn/resource", resources, { default_value: 10, min: -100, max: 100 }),
    ...filed("spb/option", options, { name: "An option" }),
    ...filed("spb/group", allGroups, { title: "A group" }),
    ...filed(
      "spb/plan",
      { plan },
      { resources: ids(resources).map((resource) => ({ resource })), groups: ids(allGroups) },
    ),
    ...Object.entries(more),
  ]);
}

export const planOf = (parts, settings) => loadPack(filesOf(parts), settings).plan("x:plan");
export const problemsOf = (parts, settings) => checkPack(filesOf(parts), settings).problems;
export const costs = (amount, fields) => ({ resource_changes: { "x:points": amount }, ...fields });
export const compare = (left, operator, right, epsilon) => ({ type: "spb:compare", left, operator, right, epsilon });
export const rules = (...conditions) => conditions.map((condition, index) => ({ key: `rule${index}`, condition }));

/** Evaluates quantities, named without their namespace, on a fresh draft. */
export function evaluate(plan, quantities = {}, host = {}) {
  const namespace = plan.id.split(":")[0];
  const selections = Object.fromEntries(Object.entries(quantities).map(([name, n]) => [`${namespace}:${name}`, n]));
  return byId(evaluateDraft(plan, { ...openDraft(plan, host), selections }, host));
}

/** fast-check's settings: seeded, and `FUZZ_RUNS` long if that is set. */
export const runs = (numRuns) => ({ seed: 4, numRuns: Number(process.env.FUZZ_RUNS ?? numRuns) });

export const NAMES = ["a", "b", "c", "d", "e"];
const pick = (...values) => fc.constantFrom(...values);
const maybe = (arbitrary, oneIn) =>
  fc.oneof({ arbitrary, weight: 1 }, { arbitrary: pick(undefined), weight: oneIn - 1 });
const small = fc.integer({ min: -3, max: 3 });
const early = pick(
  ...NAMES.map((name) => `selected_x_${name}`),
  "group_x_left_distinct",
  "group_x_left_total",
  "group_x_right_total",
);
const late = fc.oneof(early, pick("resource_x_points", "resource_x_fate"));
const formula = (variable) =>
  fc.tuple(small, pick("+", "-", "*", "+", "-", "+", "-", "/"), variable).map((parts) => parts.join(" "));
const price = fc.oneof(small, small, formula(early));
const comparison = fc
  .tuple(
    fc.oneof(late, late, formula(late)),
    pick("==", "!=", "<", "<=", "<=", ">", ">=", ">="),
    fc.oneof(small, small, late),
  )
  .map(([left, operator, right]) => compare(left, operator, right));
const condition = fc.oneof(
  comparison,
  comparison,
  fc.tuple(comparison, comparison),
  fc.tuple(comparison, comparison).map((conditions) => ({ type: "saturn:or", conditions })),
);
const limit = fc.oneof(
  fc.nat(3),
  early.map((name) => `1 + ${name}`),
  pick("2 - selected_x_a", "abs(resource_x_fate)"),
);
const outcome = fc.record({
  key: pick("gift"),
  condition: maybe(condition, 2),
  actions: fc.tuple(fc.record({ key: pick("give"), action: pick("item"), repeat: fc.oneof(pick(600), formula(late)) })),
});
const option = fc.record({
  hard_max: pick(1, 1, 2, 3),
  min_count: maybe(limit, 8),
  max_count: maybe(limit, 6),
  visible_condition: maybe(condition, 10),
  enabled_condition: maybe(condition, 6),
  validation_rules: maybe(condition.map(rules), 8),
  resource_changes: fc.record({ "x:points": price, "x:fate": maybe(price, 3) }),
  outcomes: maybe(fc.tuple(outcome), 8),
});
const group = (...members) =>
  fc.record({
    options: pick(members.map((name) => `x:${name}`)),
    count_mode: pick("distinct", "total"),
    min_count: maybe(pick(1, 1, 2, "selected_x_e"), 3),
    max_count: maybe(limit, 3),
    visible_condition: maybe(condition, 10),
  });

/** The parts of a small plan in which everything may hang on everything. */
export const anyPlan = fc.record({
  options: fc.record(Object.fromEntries(NAMES.map((name) => [name, option]))),
  groups: fc.record({ left: group("a", "b", "c"), right: group("d", "e") }),
  resources: fc.record({
    points: fc.record({ default_value: fc.nat(6), min: pick(0, -100), max: pick(6, 100, "6 + selected_x_b") }),
    fate: pick({ default_value: 1 }),
  }),
  plan: fc.record({ completion_rules: maybe(condition.map(rules), 2) }),
});
