import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { DOUBLES, WITH_DOUBLES } from "../test/extension";
import { exampleConfig, exampleText, lucky, POOL, toContinuous, WITH_SHEET } from "../test/games";
import { open, withBrowser } from "../test/playground";
import { parSheetOf } from "./figures/par-sheet";
import { makeReport } from "./report";

const LUCKY = exampleText("lucky-dice.json");
const SCRIPT = "<script>window.ran = 1</script><img src=x onerror='window.ran = 1'>";
const edited = (edit) => JSON.stringify(exampleConfig("lucky-dice.json", edit), null, 2);

withBrowser();

test("editing a weight changes the odds, in a worker, and the edit can be downloaded", async () => {
  const original = LUCKY.replaceAll("\n", "\r\n");
  const { page, path, rtpIs, sees, retype, download } = await open({ "game.json": original });
  await rtpIs("95.83%");
  expect(page.workers().length).toBeGreaterThan(0);
  await retype('"weight": 1', '"weight": 4');
  await rtpIs("93.33%");
  await sees("[aria-label='Lucky results'] tbody tr:first-child", "2.22%");
  expect(await page.getByRole("img", { name: "50 coins: 2.22%" }).count()).toBe(1);
  expect(await download()).toEqual(["game.json", original.replace('"weight": 1', '"weight": 4')]);
  expect(readFileSync(path("game.json"), "utf8")).toBe(original);
});

test("a broken config shows its error on its line, and a dead rule does too", async () => {
  const { rtpIs, sees, retype, textOf } = await open({ "game.json": LUCKY });
  const lineOf = (part) => `Line ${LUCKY.split("\n").findIndex((line) => line.includes(part)) + 1}`;
  await rtpIs("95.83%");
  await retype('"priority": 50', '"priorty": 50');
  await sees(".problems", lineOf('"priority": 50'));
  await sees(".cm-lintRange-error", '"priorty"');
  await sees(".roll", "last version that loaded");
  await retype('"priorty": 50', '"priority" 50');
  await sees(".cm-line:has(.cm-lintRange-error)", '"priority" 50');
  await retype('"priority" 50', '"priority": 500');
  await sees(".problems", "normal_clover_clover_lucky_dice");
  expect(await textOf(".roll")).not.toContain("last version");
});

test("two clovers lead through the filters to a mode, and the controls change the way", async () => {
  const config = edited((game) => Object.assign(game.luckyCandidates[1], { minLevel: 5 }));
  const { sees, setDice, setField, press, rtpIs } = await open({ "game.json": config });
  await setDice("clover", "clover");
  await sees(".verdicts li:has(.is-paid)", "normal_clover_clover_lucky_dice");
  await sees(".verdicts li:has-text('not reached')", "matched first");
  await sees("[data-label=Lucky] li:has(.is-caution)", "Progress");
  await sees("[data-label=Lucky] .is-caution", "out: thief");
  await sees("[data-label=Slots]", "rocket rocket rocket");
  await sees("[data-label=Mode]", "slap_down_normal");
  await rtpIs("91.67%");
  await setField("Multiplier", "3");
  await sees(".outcome", "+150 coins");
  await setField("Level", "5");
  await rtpIs("95.83%");
  await press("Roll");
  await sees(".felt", "Roll 2");
  await setField("Multiplier", "0");
  await sees(".outcome", "multiplier must be");
  await sees(".odds", "No odds");
});

test("on a phone: the tutorial, a counter set by hand, completion, and no sideways scroll", async () => {
  const { page, sees, setDice, setField, retype } = await open(
    { "game.yaml": exampleText("treasure-tide.yaml") },
    { width: 360, height: 740 },
  );
  await setDice("1", "2", "4");
  await sees(".outcome", "Pays nothing");
  await setField("dry", "24");
  await page.getByLabel("Tutorial").check();
  await sees("[data-label=Mode]", "dive_lesson");
  for (const tab of ["Roll", "Odds", "Config"]) {
    await page.locator(`.to-${tab}`).click();
    const widths = await page.$$eval("html, .panel, .table", (all) =>
      all.map((box) => box.scrollWidth - box.clientWidth),
    );
    expect(Math.max(...widths)).toBe(0);
  }
  await retype("onNoMatch: none", "onNoMatch: ");
  await page.keyboard.type("rew");
  await page.getByRole("option", { name: "reward" }).click();
  await sees(".cm-activeLine", "onNoMatch: reward");
});

test("on a tablet, the editor and one panel share the screen", async () => {
  const { page, rtpIs } = await open({ "game.json": LUCKY }, { width: 1024, height: 700 });
  await rtpIs("95.83%");
  const [config, roll] = [await page.locator(".config").boundingBox(), await page.locator(".roll").boundingBox()];
  expect([config.x, config.width, roll.x, roll.width]).toEqual([0, 512, 512, 512]);
  expect(Math.min(config.height, roll.height)).toBeGreaterThan(500);
});

test("it follows the file, but never over the designer's edits", async () => {
  const { page, path, rtpIs, sees, retype, press, download } = await open({ "game.json": LUCKY });
  const costing = (amount) => LUCKY.replace('"amount": 10', `"amount": ${amount}`);
  writeFileSync(path("game.json"), costing(20));
  await rtpIs("47.92%");
  await retype('"weight": 1', '"weight": 4');
  await rtpIs("46.67%");
  writeFileSync(path("game.json"), costing(5));
  await sees(".alerts", "changed on disk");
  expect((await download())[1]).toBe(costing(20).replace('"weight": 1', '"weight": 4'));
  await press("Load the file");
  await rtpIs("191.67%");
  await page.locator(".cm-content").press("Control+z");
  await rtpIs("46.67%");
});

test("it follows a sheet, and names a bad cell", async () => {
  const { path, rtpIs, sees } = await open({ "game.json": WITH_SHEET, "pool.csv": POOL });
  await rtpIs("95.83%");
  writeFileSync(path("pool.csv"), POOL.replace("down,1", "down,4"));
  await rtpIs("93.33%");
  writeFileSync(path("pool.csv"), POOL.replace("slap_down", "slap_dwon"));
  await sees(".problems", "pool.csv:2:2");
});

test("it plays an overlay, and follows saves of its base and of that one's sheet", async () => {
  const event = "extends: game.json\ncost: { amount: 20 }\n";
  const { path, rtpIs, sees, retype } = await open({ "event.yaml": event, "game.json": WITH_SHEET, "pool.csv": POOL });
  await rtpIs("47.92%");
  await sees(".sheet", "game.json, pool.csv");
  await retype("20", "10");
  await rtpIs("95.83%");
  writeFileSync(path("pool.csv"), POOL.replace("down,1", "down,4"));
  await rtpIs("93.33%");
  writeFileSync(path("game.json"), WITH_SHEET.replace("priority", "priorty"));
  await sees(".problems", "game.json:");
  writeFileSync(
    path("game.json"),
    edited(() => {}),
  );
  await rtpIs("95.83%");
});

test("extensions run in the page and in its worker", async () => {
  const { sees, setDice } = await open({ "game.json": WITH_DOUBLES, "ext.mjs": DOUBLES });
  await sees(".tile:last-child", "16.67%");
  await setDice("4", "4");
  await sees("[data-label=Mode]", "the default mode of");
});

test("a required input is asked for, and a continuous draw is simulated and labelled", async () => {
  const config = edited((game) => {
    toContinuous(game);
    game.inputs = { prize: "required" };
    game.targets[1].modes[0].payout.coins = "input_prize";
    game.luckyCandidates[1].cooldownRule = { seconds: 10 };
  });
  const { sees, setField, rtpIs } = await open({ "game.json": config });
  await sees(".odds", "inputs.prize");
  await setField("prize", "80");
  await rtpIs("≈ 9");
  await sees(".odds .notice", "Simulated");
});

test("a rule id of markup stays text in the page and in the report", async () => {
  const rename = (game) => Object.assign(game.rules[1], { ruleId: SCRIPT });
  const { page, path, sees } = await open({
    "game.json": edited(rename),
    "report.html": makeReport(parSheetOf(lucky(rename)), SCRIPT),
  });
  await sees(".verdicts", SCRIPT);
  await sees(".odds", SCRIPT);
  const report = await page.context().newPage();
  await report.goto(pathToFileURL(path("report.html")).href);
  expect(await report.textContent("td .key:has-text('script')")).toBe(SCRIPT);
  for (const tab of [page, report]) expect(await tab.locator("body script, body img[src=x]").count()).toBe(0);
});
