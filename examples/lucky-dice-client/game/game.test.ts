import { readdirSync, readFileSync } from "node:fs";
import { createTestTable, manualClock } from "@dice/cocos-adapter/testing";
import { describe, expect, test } from "vitest";
import { createLuckyDice } from "./module";
import { callSteps } from "./presenter";
import { guideAfter, voiceOf } from "./voice";

const cost = { resource: "coins", amount: 10 };
const ROLL = { kind: "roll" };
const guide = { configHash: "a", words: {} };
const turn = (faces, rewards = {}, modeKey = null) => ({
  phaseId: "start",
  choiceId: null,
  faces,
  modeKey,
  rewards,
  threw: true,
  words: {},
});
const plain = {
  steps: [turn(["2", "3"], { coins: 5 })],
  choice: null,
  counters: {},
  rollSessionId: "r1",
  outcome: "reward",
  faces: ["2", "3"],
  rewards: { coins: 5 },
  cost,
  multiplier: 1,
  popups: [],
  slots: null,
  mode: null,
  error: null,
};
const lucky = (dice, slotCount) => ({
  ...plain,
  steps: [turn(Array(dice).fill("clover"), {}, "slap_down_normal")],
  outcome: "mode",
  faces: Array(dice).fill("clover"),
  rewards: {},
  slots: { resultKey: "rocket", targetKey: "slap_down", slotCount, slotResultKeys: Array(slotCount).fill("rocket") },
  mode: { targetKey: "slap_down", modeKey: "slap_down_normal", resultKey: "rocket" },
});
const standing = (coins, lastRequestId = 0, lastRoll = null, inMode = false) => ({
  ...{ balances: { coins }, level: 1, isTutorial: false, stakes: [{ multiplier: 1, cost }] },
  ...{ lastRequestId, lastRoll, inMode, choice: null, refill: null },
  round: lastRoll && { turns: lastRoll.steps, slots: lastRoll.slots, won: lastRoll.rewards, multiplier: 1 },
});

test("a resource that is new to the player is named beside those of the guide", () => {
  const named = (resource, many) => ({ resource, one: many, many });
  const first = { ...guide, words: { en: { resources: [named("coins", "Gold")] } } };
  const next = guideAfter(first, { newResources: { en: [named("gems", "Rubies")] } });
  expect(voiceOf(standing(0), next, "en").amounts({ coins: 2, gems: 3 })).toBe("2 Gold · 3 Rubies");
});

describe("the presenter", () => {
  const kinds = (view) => callSteps(view).map(({ kind }) => kind);

  test("orders a plain roll, and a mode entered without Lucky Dice", () => {
    expect(kinds({ ...plain, popups: [{ popupKey: "hi", params: {} }] })).toEqual([
      ...["begin", "pay", "throw", "die", "die", "turn"],
      "popup",
    ]);
    expect(kinds({ ...lucky(1, 1), slots: null })).toEqual(["begin", "pay", "throw", "die", "turn", "mode"]);
  });

  test.each([
    [1, 1],
    [2, 3],
    [5, 4],
    [100, 1000],
  ])("shows %i dice and %i slots within five seconds", (dice, slots) => {
    const view = lucky(dice, slots);
    expect(kinds(view)).toEqual([
      "begin",
      "pay",
      "throw",
      ...Array(dice).fill("die"),
      "lucky",
      ...Array(slots).fill("slot"),
      "turn",
      "mode",
    ]);
    expect(callSteps(view).reduce((total, { ms }) => total + ms, 0)).toBeLessThan(5000);
  });
});

describe("the module", () => {
  function started(after) {
    const game = createLuckyDice(after);
    const table = createTestTable(game, { players: ["Ann", "Bo"] });
    expect(game.play(ROLL)).toBe(false);
    table.start({ standing: standing(100), guide, seats: [] });
    return { game, table };
  }

  test("paces a roll, and lets the balance give nothing away", () => {
    const clock = manualClock();
    const { game, table } = started(clock.after);
    const seen = [];
    game.subscribe(({ scene, action }, step) => step && seen.push([scene.dice.join(), scene.balances.coins, action]));
    expect([game.play(ROLL), game.play(ROLL)]).toEqual([true, false]);
    table.receive("rolled", { requestId: 1, view: plain, standing: standing(95, 1, plain) });
    expect(game.play(ROLL)).toBe(false);
    clock.advance(5000);
    expect(seen).toEqual([
      ["", 100, null],
      ["", 90, null],
      [",", 90, null],
      ["2,", 90, null],
      ["2,3", 90, null],
      ["2,3", 95, null],
      ["2,3", 95, "roll"],
    ]);
  });

  test("asks again under the same id after a reconnect, and shows the answer once", () => {
    const { game, table } = started();
    const steps = [];
    game.subscribe((_, step) => step && steps.push(step.kind));
    game.play(ROLL);
    table.disconnect();
    const answer = { requestId: 1, view: plain, standing: standing(95, 1, plain) };
    table.reconnect({ standing: answer.standing, guide, seats: [] });
    table.receive("rolled", answer);
    table.receive("rolled", answer);
    expect(table.sent().map(({ data }) => data)).toEqual(
      Array(2).fill({ requestId: 1, language: "en", multiplier: 1, agreed: { cost } }),
    );
    expect(steps).toEqual(["begin", "pay", "throw", "die", "die", "turn", "settle"]);
  });

  test("resumes a mode from deskinfo alone, and refuses to act offline", () => {
    const { game, table } = started();
    table.disconnect();
    expect(game.play(ROLL)).toBe(false);
    table.reconnect({
      standing: standing(90, 7, lucky(2, 3), true),
      guide,
      seats: [{ seat: 1, glimpse: { faces: ["2", "3"], words: {} } }],
    });
    expect(game.serialize()).toMatchObject({
      action: "complete",
      scene: { phase: "mode", slots: ["rocket", "rocket", "rocket"] },
      neighbours: { 1: { faces: ["2", "3"] } },
    });
    expect([game.play(ROLL), game.play({ kind: "complete" })]).toEqual([false, true]);
    expect(table.sent().at(-1).data).toEqual({ requestId: 8, language: "en", rollSessionId: "r1" });
    table.receive("completed", {
      requestId: 8,
      rewards: { coins: 50 },
      standing: standing(140, 8, { ...lucky(2, 3), rewards: { coins: 50 } }),
    });
    expect(game.serialize()).toMatchObject({
      action: "roll",
      scene: { slots: [], won: { coins: 50 }, balances: { coins: 140 } },
    });
  });

  test("shows a popup in words", () => {
    const { game, table } = started();
    const view = {
      ...plain,
      popups: [{ popupKey: "tide_turns", params: {} }],
      words: { en: { popups: ["The tide turns"] } },
    };
    game.play(ROLL);
    table.receive("rolled", { requestId: 1, view, standing: standing(95, 1, view) });
    expect(table.toasts).toEqual(["The tide turns"]);
  });

  test("tells the player of a refusal, and stops the show on exit", () => {
    const clock = manualClock();
    const { game, table } = started(clock.after);
    game.play(ROLL);
    table.receive("refused", { requestId: 1, error: { code: "x", message: "Not enough." }, standing: standing(3, 1) });
    clock.advance(60_000);
    expect([game.serialize().refusal.message, game.play(ROLL), game.serialize().refusal]).toEqual([
      "Not enough.",
      true,
      null,
    ]);
    table.receive("rolled", { requestId: 2, view: plain, standing: standing(95, 2, plain) });
    table.exit();
    expect([clock.pending(), game.serialize().scene]).toEqual([0, null]);
  });
});

test("the game takes nothing but types, from the sdk, core and the route", () => {
  const folder = new URL("./", import.meta.url);
  const sources = readdirSync(folder).filter((file) => !file.endsWith(".test.ts"));
  const imports = sources.flatMap((file) => [
    ...readFileSync(new URL(file, folder), "utf8").matchAll(/import (type )?[^;]*?"([^"]+)";/g),
  ]);
  const outside = imports.filter(([, , from]) => !from.startsWith("./")).map(([, type = "", from]) => type + from);
  expect(new Set(outside)).toEqual(
    new Set(["type @dice/cocos-adapter/sdk", "type @dice/core/runtime", "type @dice/server/route"]),
  );
});
