import { loadGame } from "@dice/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anyConfig, anyRequest } from "../../core/test/random-configs";
import { exampleGame, lucky, toContinuous, toTooLarge } from "../test/games";
import { parSheetOf } from "./figures/par-sheet";
import { makeReport } from "./report";

test("the sheet of the specification's game", () => {
  const { rtp, method, resources, rules } = parSheetOf(lucky());
  expect([rtp.exact, method.kind]).toEqual(["23/24", "exact"]);
  expect(resources[0].sources.map(({ key, mean }) => [key, Math.round(mean * 36)])).toEqual([
    ["normal_all_numbers_reward", 200],
    ["normal_number_clover_bonus", 80],
    ["treasure_heist_normal", 40],
    ["slap_down_normal", 25],
  ]);
  expect(rules[0].wait).toMatchObject({ mean: expect.closeTo(36, 9), p50: 25, max: null });
});

test("the page has the figures and the hash, loads nothing, and is the same each time", () => {
  const page = makeReport(parSheetOf(lucky()), "Lucky");
  for (const part of ["95.83%", "55.56%", "Hit rate", "Volatility", "Waits", lucky().configHash])
    expect(page).toContain(part);
  expect(page).not.toMatch(/<script|<link|src=|href=|url\(|@import/);
  expect(makeReport(parSheetOf(lucky()), "Lucky")).toBe(page);
});

test("a banner is reported in what it pays, with its guarantee", () => {
  const page = makeReport(parSheetOf(exampleGame("gacha-banner.yaml")), "Banner");
  expect(page).toContain("at least once in every 90 rolls");
  expect(page).not.toContain("Return to player");
});

test("a game without exact odds is simulated, and the page says so", () => {
  const sheet = parSheetOf(lucky(toContinuous), { rolls: 50_000 });
  expect(sheet.method).toEqual({ kind: "simulated", rolls: 50_000, seed: "report", because: "continuous" });
  expect(sheet.rtp.ci95[0]).toBeLessThan(344.75 / 360);
  expect(sheet.rtp.ci95[1]).toBeGreaterThan(344.75 / 360);
  expect(makeReport(sheet, "x")).toMatch(/≈ 9\d\.\d\d%.*estimates from 50,000 simulated rolls/s);
  expect(parSheetOf(lucky(toTooLarge), { rolls: 1000 }).method).toMatchObject({ because: "too-large" });
});

test("users' text stays text, in elements and in attributes", () => {
  const game = lucky((config) => {
    config.rules[0].ruleId = "<script>alert(1)</script>";
    config.defaultReward.resource = '"><img src=x>';
  });
  const page = makeReport(parSheetOf(game), "</title><script>");
  expect(page).toContain("&lt;script>alert(1)");
  expect(page).not.toMatch(/<script|<img|"><img/);
});

test("any game gives a page without a broken number, whose sources add up to its means", () => {
  const cases = anyConfig().chain((config) => fc.tuple(fc.constant(config), anyRequest(config)));
  fc.assert(
    fc.property(cases, ([config, request]) => {
      const sheet = parSheetOf(loadGame(config), { request, secondsPerRoll: 5, rolls: 500 });
      expect(makeReport(sheet, "any")).not.toMatch(/NaN|Infinity|∞|undefined|\[object/);
      for (const { mean, sources } of sheet.method.kind === "simulated" ? [] : sheet.resources) {
        expect(sources.reduce((sum, source) => sum + source.mean, 0) / mean).toBeCloseTo(1, 9);
      }
    }),
    { seed: 3, numRuns: 40 },
  );
});
