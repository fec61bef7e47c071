import { scriptedRandom } from "@dice/random";
import { describe, expect, it } from "vitest";
import { costs, exampleFiles, filesOf, planOf, problemsOf, rules } from "../../../test/packs";
import { checkPack, compilePack, loadPack, openDraft } from "../../plan";

const tag = (name, json) => ({ [`data/x/tags/spb/option/${name}.json`]: json });
const errorsOf = (parts) => problemsOf(parts).filter(({ severity }) => severity === "error");
const preset = (selections) => ({ presets: [{ name: "P", selections }] });
const twice = (item) => [item, item];

describe("load errors", () => {
  it.each([
    [{ options: { a: { hard_max: 0 } } }, "bad-value", "hard_max", "at least 1"],
    [{ options: { a: { name: null } } }, "missing-field", "name", "missing"],
    [{ options: { a: { resource_change: {} } } }, "unknown-field", "resource_change", '"resource_changes"'],
    [{ options: { a: costs("-selected_x_aa") } }, "unknown-variable", 'resource_changes["x:points"]', '"selected_x_a"'],
    [
      { options: { a: { resource_changes: { "x:pints": 1 } } } },
      "unknown-resource",
      'resource_changes["x:pints"]',
      '"x:points"',
    ],
    [
      { options: { a: costs(1) }, plan: { resources: [] } },
      "unbound-resource",
      'resource_changes["x:points"]',
      "x:plan",
    ],
    [{ plan: { resources: twice({ resource: "x:points" }) } }, "repeated-resource", "resources[1].resource", "twice"],
    [
      { plan: { resources: [{ resource: "points" }] } },
      "unknown-resource",
      "resources[0].resource",
      'write "x:points"',
    ],
    [{ plan: { groups: ["x:al"] } }, "unknown-group", "groups[0]", '"x:all"'],
    [{ plan: { groups: ["x:All"] } }, "bad-value", "groups[0]", "not an ID"],
    [{ plan: { groups: ["#x:all"] } }, "unknown-group-tag", "groups[0]", "data/x/tags/spb/group/all.json"],
    [{ plan: { inputs: { "a-b": 1 } } }, "bad-value", 'inputs["a-b"]', "letters"],
    [{ plan: { inputs: { a: 1, b: "input_a" } } }, "out-of-scope", "inputs.b", "before anything"],
    [
      { plan: { resources: [{ resource: "x:points", initial: "base_x_points" }] } },
      "out-of-scope",
      "resources[0].initial",
      "input_*",
    ],
    [{ resources: { points: { max: "resource_x_points" } } }, "out-of-scope", "max", "baseline"],
    [
      { plan: { completion_rules: rules("caster_level > 1") } },
      "unknown-variable",
      "completion_rules[0].condition",
      "caster_level",
    ],
    [{ plan: { outcomes: twice({ key: "k" }) } }, "repeated-key", "outcomes[1].key", '"k"'],
    [
      { options: { a: { outcomes: [{ key: "k", actions: twice({ key: "j", action: {} }) }] } } },
      "repeated-key",
      "outcomes[0].actions[1].key",
      '"j"',
    ],
    [
      { options: { a: {} }, groups: { g: { options: ["x:a"] }, h: { options: ["x:a"] } } },
      "option-in-two-groups",
      "options[0]",
      "x:g and x:h",
    ],
    [{ options: { a: {} }, plan: preset({ "x:a": 2 }) }, "preset-quantity", 'presets[0].selections["x:a"]', "hard_max"],
    [
      { options: { a: {} }, groups: {}, plan: preset({ "x:a": 1 }) },
      "preset-outside-plan",
      'presets[0].selections["x:a"]',
      "x:a",
    ],
    [
      { options: { a: {} }, groups: {}, plan: { completion_rules: rules("selected_x_a > 0") } },
      "unknown-variable",
      "completion_rules[0].condition",
      "x:a is not in the plan",
    ],
    [{ options: { a: costs("1 +") }, groups: {} }, "syntax", 'resource_changes["x:points"]', "1 +"],
    [{ more: tag("t", { values: ["#x:t"] }) }, "tag-cycle", "values[0]", "The tag #x:t includes itself"],
    [
      { more: { ...tag("t", { values: ["#x:u"] }), ...tag("u", { values: ["#x:t"] }) } },
      "tag-cycle",
      "values[0]",
      "#x:t → #x:u → #x:t",
    ],
    [{ more: tag("t", { values: [{ id: "x:gone" }] }) }, "unknown-option", "values[0]", "x:gone"],
    [
      { more: { "data/x/spb/option/g.json": { title: "G", options: [] } } },
      "wrong-folder",
      "",
      "data/x/spb/group/g.json",
    ],
    [{ more: { "data/x/spb/option/g.json": [] } }, "wrong-type", "", "found a list"],
  ])("%j is one %s", (parts, code, path, words) => {
    expect(errorsOf(parts)).toMatchObject([{ code, path, message: expect.stringContaining(words) }]);
  });

  it("come all at once, each at its place in the file as written, with no echoes", () => {
    const problems = problemsOf({
      options: { warrior: { hard_max: "two" }, b: { name: 1, max_count: "selected_x_warior" }, c: {}, d: {} },
      groups: { all: { options: [7, "x:warrior", "x:b", "x:missing"] }, broken: {} },
      plan: {
        completion_rules: [{}, ...rules("selected_x_c + selected_x_d + nonsense > 0")],
        ...preset({ "x:warrior": 2, "x:c": 1 }),
      },
      more: { "data/x/spb/option/d.json": undefined },
    });
    expect(problems.map(({ file, path }) => `${file.slice(11)} ${path}`)).toEqual([
      "group/all.json options[0]",
      "group/all.json options[3]",
      "group/broken.json options",
      "option/b.json name",
      "option/b.json max_count",
      "option/d.json ",
      "option/warrior.json hard_max",
      "plan/plan.json completion_rules[0].key",
      "plan/plan.json completion_rules[0].condition",
      "plan/plan.json completion_rules[1].condition",
    ]);
  });

  it("come once for an option that several plans share", () => {
    const files = exampleFiles();
    files["data/example/spb/option/strength.json"].max_count = "selected_example_warior";
    expect(checkPack(files).problems).toHaveLength(1);
  });

  it.each([
    "data/x/spb/options/a.json",
    "data/x/spb/optoin/a.json",
    "data/x/option/a.json",
    "data/x/saturn/option/a.json",
    "data/x/spb/option/A.json",
    "data/x/spb/option/a.json.txt",
    "Data/x/spb/option/a.JSON",
    "x/spb/option/a.json",
  ])("name the wrong folder of %s", (file) => {
    const problems = problemsOf({ groups: { all: { options: ["x:a"] } }, more: { [file]: { name: "A" } } });
    expect(problems.find(({ severity }) => severity === "error").message).toContain(`${file} is in the wrong folder`);
    expect(problems.find(({ code }) => code === "wrong-folder")).toMatchObject({
      file,
      message: expect.stringContaining("data/x/spb/option/a.json"),
    });
  });

  it("say that there is no plan", () => expect(checkPack({}).problems).toMatchObject([{ code: "no-plan" }]));
});

describe("what loads", () => {
  it("expands tags in place, in Minecraft's order, without repeats", () => {
    const plan = planOf({
      options: { a: {}, b: {}, c: {}, d: {}, e: {} },
      groups: { all: { options: ["x:d", "#x:outer", "x:a"] } },
      plan: { groups: ["#x:groups"] },
      more: {
        ...tag("outer", {
          replace: false,
          values: ["x:c", "#x:inner", { id: "x:gone", required: false }, "aa"],
          remove: ["x:e"],
        }),
        ...tag("inner", { values: ["x:d", { id: "x:b", required: false }, "x:a", "x:e"] }),
        "data/minecraft/spb/option/aa.json": { name: "No namespace" },
        "data/x/tags/spb/group/groups.json": { values: ["x:all"] },
      },
    });
    expect(plan.pack.groups["x:all"].options).toEqual(["x:d", "x:a", "minecraft:aa", "x:b", "x:c"]);
  });

  it("carries what only Minecraft reads, skips comments, and ignores other files", () => {
    const icon = { id: "minecraft:bow" };
    const pack = loadPack(
      filesOf({
        options: { a: { icon, name: [{ translate: "a" }], _comment: "", $schema: "" } },
        resources: { points: { icon, particle_color: "#ffffff", bars: [{}] }, mana: { max: "caster_level * other" } },
        plan: {
          activation: { on_first_join: true },
          ui: { max_width: 0 },
          resources: [{ resource: "x:points", comment: "" }],
          presets: [{ name: "P", icon }],
        },
        more: {
          "pack.mcmeta": 1,
          "data/x/saturn/trigger/a.json": 1,
          "data/x/other/resource/a.json": 1,
          "assets/x/lang/en_us.json": 1,
        },
      }),
    );
    expect(pack.warnings).toEqual([]);
    expect(pack.checked.options["x:a"].icon).toEqual(icon);
    expect(pack.plan("x:plan").definition).toMatchObject({ ui: { max_width: 0 }, resources: [{ commit: "replace" }] });
  });

  it("warns of a field that it ignores, and of an option in no plan", () => {
    expect(problemsOf({ options: { a: { rarity: 1 } }, groups: {} })).toMatchObject([
      { severity: "warning", code: "unknown-field" },
      { severity: "warning", code: "unused" },
    ]);
  });

  it("suggests the nearest plan", () =>
    expect(() => loadPack(exampleFiles()).plan("example:strat")).toThrow('"example:start"'));
});

describe("limits", () => {
  const chain = (length, values) =>
    Object.assign(
      {},
      ...Array.from({ length }, (_, n) =>
        tag(`t${1e5 + n}`, { values: [...values, ...(n + 1 < length ? [`#x:t${1e5 + n + 1}`] : [])] }),
      ),
    );

  it("refuses tags nested too deep", () =>
    expect(errorsOf({ more: chain(3000, []) })[0].message).toContain("limit of 64"));

  it("refuses tags that multiply past the limit", () => {
    const options = Object.fromEntries(Array.from({ length: 500 }, (_, n) => [`o${n}`, {}]));
    const more = {
      ...tag("big", { values: Object.keys(options).map((name) => `x:${name}`) }),
      ...tag("huge", { values: Array(5000).fill("#x:big") }),
    };
    expect(errorsOf({ options, more })).toMatchObject([{ code: "limit" }]);
  });
});

it.each([
  [exampleFiles(), "not a built pack"],
  [null, "not a built pack"],
  [{ formatVersion: 2 }, "formatVersion 2"],
  [{ ...loadPack(exampleFiles()).checked, options: {} }, "does not hold it"],
])("compilePack refuses what is no built pack (%#)", (json, words) => expect(() => compilePack(json)).toThrow(words));

describe("Saturn's variables", () => {
  const QUARTER = 2 ** 51;
  function inputsOf(inputs, draws, settings?, host = {}) {
    const random = scriptedRandom(draws);
    const draft = openDraft(planOf({ plan: { inputs } }, settings), { random, ...host });
    expect(random.remaining()).toBe(0);
    return draft.inputs;
  }

  it("draws random once for each formula that reads it", () => {
    const inputs = { a: "random", b: "random - random + zero", c: "floor(random * 3)" };
    expect(inputsOf(inputs, [QUARTER, 2 * QUARTER, 3 * QUARTER])).toEqual({ a: 0.25, b: 0, c: 2 });
  });

  it("draws it inside a typed provider, unless a param or the host has the name", () => {
    const expression = (params) => ({ type: "saturn:expression", expression: "2 * random", params });
    const read = { type: "saturn:context_variable", variable: "random", fallback: 9 };
    const inputs = { a: expression({}), b: expression({ random: 4 }), c: read };
    expect(inputsOf(inputs, [QUARTER, 3 * QUARTER])).toEqual({ a: 0.5, b: 8, c: 0.75 });
    expect(inputsOf({ a: "random" }, [], { hostVariables: ["random"] }, { variables: { random: 7 } })).toEqual({
      a: 7,
    });
  });

  it("keeps random out of a price, as the mod does", () => {
    expect(problemsOf({ options: { a: costs("-random") } })).toMatchObject([
      { severity: "error", code: "out-of-scope", message: expect.stringContaining("inputs") },
    ]);
  });
});

describe("abilities and opened plans", () => {
  const FLY = "data/x/saturn/ability/fly.json";
  const open = (plan) => ({ type: "spb:open_plan", plan });
  const giving = (abilities, action = open(undefined)) => ({
    outcomes: [{ key: "k", abilities, actions: [{ key: "go", action }] }],
  });

  it("loads those that the pack defines", () => {
    const more = { [FLY]: { type: "saturn:active", action: open("x:plan") } };
    expect(problemsOf({ plan: giving(["x:fly"], open("x:plan")), options: { a: giving([]) }, more })).toEqual([]);
  });

  it.each([
    [
      { options: { a: giving(["x:fli"]) }, more: { [FLY]: {} } },
      "unknown-ability",
      "outcomes[0].abilities[0]",
      '"x:fly"',
    ],
    [{ plan: giving(["fly"]), more: { [FLY]: {} } }, "unknown-ability", "outcomes[0].abilities[0]", 'write "x:fly"'],
    [
      { plan: giving([], { type: "saturn:and", actions: [open("x:plam")] }) },
      "unknown-plan",
      "outcomes[0].actions[0].action.actions[0].plan",
      '"x:plan"',
    ],
    [{ more: { [FLY]: { action: open("x:none") } } }, "unknown-plan", "action.plan", "data/x/spb/plan/none.json"],
  ])("refuses one that leads nowhere (%#)", (parts, code, path, message) => {
    expect(errorsOf(parts)).toMatchObject([{ code, path, message: expect.stringContaining(message) }]);
  });

  it("warns of those in another pack's namespace", () => {
    const warning = { severity: "warning", code: "other-pack" };
    expect(problemsOf({ plan: giving(["other:fly"], open("other:next")) })).toMatchObject([warning, warning]);
  });
});
