import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { compilePack } from "@dice/formula/plan-runtime";
import { describe, expect, it } from "vitest";
import { dice, folder } from "../../../test/dice";

const EXAMPLE = fileURLToPath(new URL("../../../../../examples/packs/adventurer", import.meta.url));

function pack(option, plan = {}) {
  const files = {
    "saturn/resource/points": { default_value: 4, max: 9 },
    "spb/option/a": { name: "A", ...option },
    "spb/group/all": { title: "All", options: ["x:a"] },
    "spb/plan/plan": { resources: [{ resource: "x:points" }], groups: ["x:all"], ...plan },
  };
  return folder(
    Object.fromEntries(
      Object.entries(files).map(([name, json]) => [`data/x/${name}.json`, JSON.stringify(json, null, 2)]),
    ),
  )();
}
const costs = (amount) => ({ resource_changes: { "x:points": amount } });
async function json(...argv) {
  const { code, out } = await dice("plan", ...argv, "--json");
  return { code, ...JSON.parse(out) };
}

describe("dice plan check", () => {
  it("passes the example", async () => {
    const { code, out } = await dice("plan", "check", EXAMPLE);
    expect([code, out.match(/can be completed/g).length]).toEqual([0, 4]);
  });

  it("reports every load error with its file, line and suggestion", async () => {
    const { code, out } = await dice("plan", "check", pack(costs("-selected_x_b"), { groups: ["x:all", "x:gone"] }));
    expect(code).toBe(1);
    expect(out).toMatch(/option.a\.json:4:5: error: .*Did you mean "selected_x_a"/);
    expect(out).toMatch(/plan\.json:9:5: error: Unknown group "x:gone"/);
  });

  it("fails for an option that nobody can afford, unless the player is richer", async () => {
    const path = pack(costs(-5));
    expect(await json("check", path)).toMatchObject({
      code: 1,
      loads: true,
      issues: [{ code: "option-never-valid", line: 1 }],
    });
    expect(await json("check", path, "--stored", "x:points=5")).toMatchObject({ code: 0, issues: [] });
  });

  it("claims nothing past its budget", async () => {
    const { code, out } = await dice("plan", "check", pack(costs(-5)), "--budget", "1");
    expect([code, out]).toEqual([0, expect.stringMatching(/budget of 1 .*holds x:a[\s\S]*not fully decided/)]);
  });

  it("exits 2 for a pack that is not there", async () =>
    expect((await dice("plan", "check", folder()("absent"))).code).toBe(2));
});

describe("dice plan eval", () => {
  it("prints all that a screen needs", async () => {
    expect(await json("eval", EXAMPLE, "example:start", "--preset", "preset_1")).toMatchObject({
      code: 0,
      canComplete: true,
      resources: { "example:points": 0 },
      variables: { group_example_attributes_total: 4 },
      groups: { "example:talents": { maxCount: 1 } },
      options: { "example:strength": { maxCount: 4 }, "example:runes": { enabled: false } },
      failures: [],
      errors: [],
      outcomes: [{ key: "veteran" }, { key: "quiver" }],
    });
  });

  it("selects over a preset, without the edit rules", async () => {
    const { code, out } = await dice(
      "plan",
      "eval",
      EXAMPLE,
      "example:start",
      "--preset",
      "preset_1",
      "--select",
      "example:scholar",
    );
    expect(code).toBe(1);
    expect(out).toContain("group_example_calling_distinct is 2, and must be at most 1");
    expect(out).toMatch(/start\.json:\d+:\d+: failure: Spend all your points\..*-1 against 0/);
  });

  it("draws the same inputs from the same seed", async () => {
    const path = pack({}, { inputs: { luck: { type: "saturn:uniform", min: 0, max: 1 } } });
    const [a, b, c] = await Promise.all(
      ["1", "1", "2"].map(async (seed) => (await json("eval", path, "x:plan", "--seed", seed)).inputs.luck),
    );
    expect([a === b, a === c]).toEqual([true, false]);
  });

  it("names a broken price, or falls back as the mod does", async () => {
    const argv = ["eval", pack(costs("1 / (1 - selected_x_a)")), "x:plan", "--select", "x:a=1"];
    expect(await json(...argv)).toMatchObject({ code: 1, errors: [{ key: "x:a", line: 4 }] });
    expect(await json(...argv, "--on-formula-error", "zero")).toMatchObject({ code: 0, warnings: [{ key: "x:a" }] });
  });

  it("takes the host's variables", async () => {
    const path = pack({}, { inputs: { level: "caster_level" } });
    expect(await json("eval", path, "x:plan")).toMatchObject({
      code: 1,
      issues: [{ code: "missing-variable", line: 11 }],
    });
    expect((await json("eval", path, "x:plan", "--variable", "caster_level=3")).inputs).toEqual({ level: 3 });
  });

  it.each([
    [["example:strat"], 2, '"example:start"'],
    [["example:start", "--stored", "example:pints=1"], 2, '"example:points"'],
    [["example:start", "--preset", "preset_3"], 2, "Unknown preset"],
    [["example:start", "--select", "example:strength=many"], 2, "must be a number"],
    [["example:start", "--select", "example:strength=5"], 1, "from 0 to 4"],
    [["example:start", "--select", "example:warior"], 1, '"example:warrior"'],
  ])("refuses %j", async (argv, exit, words) => {
    const { code, out, err } = await dice("plan", "eval", EXAMPLE, ...argv);
    expect([code, out + err]).toEqual([exit, expect.stringContaining(words)]);
  });
});

describe("dice plan build", () => {
  it("writes what the runtime entry loads", async () => {
    const output = folder()("pack.json");
    expect((await dice("plan", "build", EXAMPLE, "-o", output)).code).toBe(0);
    expect(compilePack(JSON.parse(readFileSync(output, "utf8"))).plans).toHaveLength(4);
  });

  it("does not write over the pack", async () => {
    const path = pack({});
    expect((await dice("plan", "build", path, "-o", `${path}/data/x/spb/option/a.json`)).code).toBe(2);
  });
});

describe("packs as the mod has them", () => {
  const fixture = (name) => fileURLToPath(new URL(`../../../fixtures/${name}`, import.meta.url));

  it("loads one that reads random", async () => {
    expect(await json("check", fixture("random-variable"))).toMatchObject({
      code: 0,
      loads: true,
      issues: [{ code: "undecided" }],
    });
    const seeds = Array.from({ length: 20 }, (_, seed) => String(seed));
    const runs = await Promise.all(
      seeds.map((seed) => json("eval", fixture("random-variable"), "demo:start", "--seed", seed)),
    );
    expect(new Set(runs.map(({ variables }) => variables.input_luck))).toEqual(new Set([0, 1, 2]));
  });

  it("finds a missing ability and a missing plan to open", async () => {
    expect(await json("check", fixture("dangling-references"))).toMatchObject({
      code: 1,
      issues: [
        { severity: "error", code: "unknown-ability", path: "outcomes[0].abilities[0]", line: 1 },
        { severity: "error", code: "unknown-plan", path: "outcomes[0].actions[0].action.plan", line: 1 },
      ],
    });
  });
});
