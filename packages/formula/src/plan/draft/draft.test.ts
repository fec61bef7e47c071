import { scriptedRandom } from "@dice/random";
import { describe, expect, it } from "vitest";
import builtPack from "../../../fixtures/plan/built-pack-v1.json";
import storedDraft from "../../../fixtures/plan/draft-v1.json";
import { costs, exampleFiles, planOf } from "../../../test/packs";
import {
  applyPreset,
  byId,
  compilePack,
  evaluateDraft,
  loadPack,
  openDraft,
  readDraft,
  refreshDraft,
  resetDraft,
  setQuantity,
  submitDraft,
} from "../../plan";

const start = loadPack(exampleFiles()).plan("example:start");
const click = (plan, ...ids) => ids.reduce((draft, id) => setQuantity(plan, draft, id, 1).draft, openDraft(plan));
const bound = (fields) => ({ resources: [{ resource: "x:points", ...fields }] });
const die = { type: "dice:uniform_int", min: 1, max: 6 };

describe("opening", () => {
  it.each([
    [{ initial: "input_bonus * 2" }, { "x:points": 7 }, 6],
    [{}, { "x:points": 70 }, 70],
    [{}, { "x:points": 0 }, 0],
    [{}, {}, 5],
  ])("with %j and %j stored starts from %d", (fields, stored, baseline) => {
    const plan = planOf({
      resources: { points: { max: "2 + input_bonus" } },
      plan: { inputs: { bonus: 3 }, ...bound(fields) },
    });
    expect(openDraft(plan, { stored }).baselines).toEqual({ "x:points": baseline });
  });

  it("captures the host's variables", () => {
    const parts = { resources: { points: { max: "caster_level" } }, plan: { inputs: { luck: "rank + 1" } } };
    const plan = planOf(parts, { hostVariables: ["rank"] });
    const draft = openDraft(plan, { variables: { caster_level: 4, rank: 1, unread: 9 } });
    expect([draft.variables, draft.inputs]).toEqual([{ caster_level: 4, rank: 1 }, { luck: 2 }]);
    expect(evaluateDraft(plan, draft).resources).toMatchObject([{ value: 4, max: 4 }]);
    expect(() => openDraft(plan, { variables: { rank: 1 } })).toThrow("no value of caster_level");
  });

  it("names an input that fails, or falls back and warns", () => {
    const parts = { plan: { inputs: { bonus: "1 / 0" } } };
    expect(() => openDraft(planOf(parts))).toThrow("data/x/spb/plan/plan.json inputs.bonus: bonus: Division by zero");
    const warnings = [];
    const draft = openDraft(planOf(parts, { onFormulaError: "zero" }), {
      onWarning: (warning) => warnings.push(warning),
    });
    expect([draft.inputs, warnings]).toMatchObject([{ bonus: 0 }, [{ key: "bonus" }]]);
  });

  it("needs a random source for a random input", () =>
    expect(() => openDraft(planOf({ plan: { inputs: { die } } }))).toThrow("random source"));

  it.each(["5", Number.NaN])("does not take a stored %s for absent", (value) => {
    expect(() => openDraft(start, { stored: { "example:points": value } })).toThrow("not a finite number");
  });

  it("keeps no −0, and takes any name for an input", () => {
    expect(openDraft(planOf({ plan: { inputs: { constructor: "-0", 运气: 2 } } })).inputs).toEqual({
      constructor: 0,
      运气: 2,
    });
  });
});

describe("edits", () => {
  it.each([
    ["example:warior", 1, "unknown-option"],
    ["constructor", 0, "unknown-option"],
    ["example:strength", 5, "bad-quantity"],
    ["example:strength", -1, "bad-quantity"],
    ["example:strength", 0.5, "bad-quantity"],
    ["example:strength", "1", "bad-quantity"],
    ["example:runes", 1, "disabled"],
  ])("refuses %s at %j", (id, quantity, code) => {
    expect(setQuantity(start, openDraft(start), id, quantity)).toMatchObject({ ok: false, code });
  });

  it("lets a soft limit be passed, and a disabled option be dropped", () => {
    expect(setQuantity(start, openDraft(start), "example:strength", 4).draft).toMatchObject({
      revision: 1,
      selections: { "example:strength": 4 },
    });
    const draft = click(start, "example:scholar", "example:runes", "example:warrior");
    expect(draft.selections).toEqual({ "example:runes": 1, "example:warrior": 1 });
    expect(setQuantity(start, draft, "example:runes", 0).draft.selections).toEqual({ "example:warrior": 1 });
  });

  it("clears a group only if its maximum is 1 after the click", () => {
    const groups = { all: { options: ["x:a", "x:b", "x:wide"], max_count: "1 + selected_x_wide" } };
    const plan = planOf({ options: { a: {}, b: {}, wide: {} }, groups });
    expect(Object.keys(click(plan, "x:a", "x:b").selections)).toEqual(["x:b"]);
    expect(Object.keys(click(plan, "x:a", "x:wide", "x:b").selections)).toEqual(["x:a", "x:b", "x:wide"]);
  });

  it("replaces the selection with a preset's, unless that disables its own choice", () => {
    const presets = [
      { "x:a": 1, "x:b": 0 },
      { "x:a": 1, "x:b": 1 },
    ].map((selections) => ({ name: "P", selections }));
    const plan = planOf({ options: { a: { enabled_condition: "selected_x_b == 0" }, b: {} }, plan: { presets } });
    const draft = click(plan, "x:b");
    expect(applyPreset(plan, draft, "preset_1").draft.selections).toEqual({ "x:a": 1 });
    expect(applyPreset(plan, draft, "preset_2")).toMatchObject({ ok: false, code: "disabled" });
    expect(applyPreset(plan, draft, "preset_3")).toMatchObject({ ok: false, code: "unknown-preset" });
    expect(resetDraft(plan, draft).draft).toEqual({ ...draft, revision: 2, selections: {} });
  });
});

describe("submit", () => {
  it("gives the replaced resources, the outcomes and a draft that takes no more edits", () => {
    const plan = planOf({
      resources: { points: {}, fate: {} },
      options: { a: costs(-3, { outcomes: [{ key: "k" }] }) },
      plan: {
        resources: [{ resource: "x:points" }, { resource: "x:fate", commit: "discard" }],
        presets: [{ name: "P" }],
      },
    });
    const { ok, resources, outcomes, draft } = submitDraft(plan, click(plan, "x:a"), { stored: {} });
    expect([ok, resources, outcomes[0].key, draft.revision]).toEqual([true, { "x:points": 7 }, "k", 2]);
    const edits = [
      setQuantity(plan, draft, "x:a", 0),
      applyPreset(plan, draft, "preset_1"),
      resetDraft(plan, draft),
      refreshDraft(plan, draft, {}),
    ];
    expect(edits.map(({ code }) => code)).toEqual(Array(4).fill("submitted"));
  });

  it("says why a draft cannot complete", () => {
    expect(submitDraft(start, openDraft(start), { stored: {} })).toMatchObject({
      code: "cannot-complete",
      notices: [{ key: "example:calling" }, { key: "spend_all" }],
    });
  });

  it.each([
    [{}, 5, 6, false],
    [{}, 5, undefined, false],
    [{}, undefined, 6, false],
    [{}, undefined, 10, true],
    [{ commit: "discard" }, 5, 6, false],
    [{ initial: 1 }, 5, 6, false],
    [{ initial: 1, commit: "discard" }, 5, 6, true],
  ])("with %j, stored %s and then %s, is accepted: %s", (fields, then, now, ok) => {
    const plan = planOf({ plan: bound(fields) });
    expect(
      submitDraft(plan, openDraft(plan, { stored: { "x:points": then } }), { stored: { "x:points": now } }).ok,
    ).toBe(ok);
  });

  it("draws nothing again on a refresh", () => {
    const resources = [{ resource: "x:points", initial: die }, { resource: "x:fate" }];
    const plan = planOf({
      resources: { points: {}, fate: { default_value: die } },
      plan: { inputs: { die }, resources },
    });
    const host = { random: scriptedRandom([0, 1, 2]) };
    expect(refreshDraft(plan, openDraft(plan, host), host).draft).toMatchObject({
      inputs: { die: 1 },
      baselines: { "x:points": 2, "x:fate": 3 },
    });
  });
});

describe("stored drafts", () => {
  // Neither fixture may ever change: players' saves and shipped games hold such files.
  it("reads a draft and a built pack of format version 1", () => {
    const plan = compilePack(builtPack).plan("example:lucky");
    const draft = readDraft(storedDraft, plan);
    expect(byId(evaluateDraft(plan, draft)).variables).toMatchObject({ input_bonus: 2, selected_example_strength: 3 });
    expect(submitDraft(plan, draft, { stored: { "example:fate": 3 } })).toMatchObject({
      resources: { "example:points": 2, "example:fate": 2, "example:strength": 3 },
      outcomes: [{ key: "quiver", actions: [{ repeat: 2 }] }],
      draft: { ...storedDraft, revision: 4, submitted: true },
    });
  });

  it("survive a change of the pack, and lose nothing", () => {
    const old = {
      ...click(planOf({ options: { gone: {}, a: {} }, plan: { inputs: { old: 1 } } }), "x:gone", "x:a"),
      note: "ours",
    };
    const plan = planOf({ options: { a: {} }, resources: { points: {}, fate: {} }, plan: { inputs: { bonus: 2 } } });
    expect(evaluateDraft(plan, old).errors.map(({ code }) => code)).toEqual([
      "stale-draft",
      "stale-draft",
      "unknown-option",
    ]);
    const { draft } = setQuantity(plan, refreshDraft(plan, old, {}).draft, "x:gone", 0);
    expect(draft).toMatchObject({ inputs: { old: 1, bonus: 2 }, selections: { "x:a": 1 }, note: "ours" });
    expect(evaluateDraft(plan, draft).canComplete).toBe(true);
  });

  it.each([
    [{ formatVersion: 2 }, "formatVersion 2"],
    [{}, 'a draft of "example:lucky", not of example:start'],
    [{ selections: { "example:warrior": "1" } }, 'selections["example:warrior"]: Expected a number'],
    [{ baselines: null }, "baselines: Expected an object"],
  ])("refuses %j", (fields, words) => expect(() => evaluateDraft(start, { ...storedDraft, ...fields })).toThrow(words));
});
