import { deepStrictEqual } from "node:assert/strict";
import { byId, type Draft, evaluateDraft, loadPack, openDraft, type Plan } from "@dice/formula/plan";
import { seededRandom } from "@dice/random";
import { compile, parse } from "subscript";
import { type Row, TWICE, versus } from "../race";

const GROUP_SIZE = 10;
const DRAFTS = 16;

/** An option's formulas, after the specification's examples: a linked price, a linked limit and a prerequisite. */
function formulasOf(index: number, size: number): { price: string; limit: string; enabled: string } {
  const other = (step: number): string => `selected_bench_o${(index + step) % size}`;
  const total = `group_bench_g${Math.floor(index / GROUP_SIZE)}_total`;
  const prices = [`-3 + ${other(1)}`, `-(1 + floor(${total} / 3))`, `-max(1, 4 - input_discount * ${other(7)})`];
  return {
    price: prices[index % prices.length] ?? "",
    limit: `2 + 2 * ${other(3)}`,
    enabled: `${other(11)} + ${other(12)} <= 3`,
  };
}

function planOf(size: number): Plan {
  const files = new Map<string, unknown>();
  const groups = Array.from({ length: size / GROUP_SIZE }, (_, group) => {
    const members = Array.from({ length: GROUP_SIZE }, (_, member) => group * GROUP_SIZE + member);
    files.set(`data/bench/spb/group/g${group}.json`, {
      title: "Group",
      options: members.map((index) => `bench:o${index}`),
    });
    for (const index of members) {
      const { price, limit, enabled } = formulasOf(index, size);
      const resource_changes = { "bench:points": price, "bench:fate": -1 };
      const option = { name: "Option", hard_max: 4, max_count: limit, enabled_condition: enabled, resource_changes };
      files.set(`data/bench/spb/option/o${index}.json`, option);
    }
    return `bench:g${group}`;
  });
  const resources = ["points", "fate"].map((name) => {
    files.set(`data/bench/saturn/resource/${name}.json`, { default_value: 5 * size, max: 5 * size });
    return { resource: `bench:${name}` };
  });
  files.set("data/bench/spb/plan/start.json", { inputs: { discount: 1 }, resources, groups });
  return loadPack(files).plan("bench:start");
}

/** Unrelated selections, each of one option in `oneIn`. */
function draftsOf(plan: Plan, oneIn: number): Draft[] {
  const random = seededRandom("plans");
  return Array.from({ length: DRAFTS }, () => {
    const chosen = Object.keys(plan.pack.options).filter(() => random.int(oneIn) === 0);
    return { ...openDraft(plan), selections: Object.fromEntries(chosen.map((id) => [id, 1 + random.int(2)])) };
  });
}

/**
 * We evaluate whole drafts, with the tables of results that a plan fills as it is used.
 * The peer, which is the fastest of the suite "formulas", gets its variables ready-made, and only evaluates
 * the compiled formulas.
 */
function evaluating(size: number, oneIn: number, share: string, target: number = TWICE): Promise<Row> {
  const plan = planOf(size);
  const drafts = draftsOf(plan, oneIn);
  const parsed = Array.from({ length: size }, (_, index) => {
    const { price, limit, enabled } = formulasOf(index, size);
    return { price: compile(parse(price)), limit: compile(parse(limit)), enabled: compile(parse(enabled)) };
  });
  const scopes = drafts.map((draft) => {
    const { variables, options } = byId(evaluateDraft(plan, draft));
    const scope = { ...variables, floor: Math.floor, max: Math.max };
    deepStrictEqual(
      Object.values(options).map(({ price, maxCount, enabled }) => [price["bench:points"], maxCount, enabled]),
      parsed.map(({ price, limit, enabled }) => [price(scope), Math.min(4, limit(scope)), enabled(scope)]),
    );
    return scope;
  });
  let next = 0;
  function ours(times: number): number {
    let sum = 0;
    for (let turn = 0; turn < times; turn++) {
      const draft = drafts[next++ % DRAFTS];
      if (draft) sum += evaluateDraft(plan, draft).options.length;
    }
    return sum;
  }
  function theirs(times: number): number {
    let sum = 0;
    for (let turn = 0; turn < times; turn++) {
      const scope = scopes[turn % DRAFTS];
      for (const { price, limit, enabled } of parsed) sum += price(scope) + limit(scope) + enabled(scope);
    }
    return sum;
  }
  const work = `a plan of ${size.toLocaleString("en-US")} options, with a new ${share} selected`;
  return versus(work, ours, [{ name: "subscript, the formulas alone", run: theirs }], { target });
}

export default async function* plans(): AsyncIterable<Row> {
  yield evaluating(200, 10, "tenth", 5);
  yield evaluating(200, 2, "half");
  yield evaluating(2000, 10, "tenth");
}
