import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { exampleGame, scratch } from "../test/games";
import { newPage, withBrowser } from "../test/playground";
import { parSheetOf } from "./figures/par-sheet";
import { makeReport } from "./report";

withBrowser({ buildsPage: false });

const report = makeReport(parSheetOf(exampleGame("lucky-dice-deluxe.yaml")), "Deluxe");

test.each([360, 1280])(
  "at %i px the report fits, the longest wait is in sight, and each arrow joins its rows",
  async (width) => {
    const page = await newPage({ width, height: 720 });
    await page.goto(pathToFileURL(scratch({ "odds.html": report })("odds.html")).href);
    const boxesOf = (selector) =>
      page.$$eval(selector, (all) => all.map((box) => box.getBoundingClientRect().toJSON()));
    const spills = await page.$$eval("html, .table, .diagram", (all) =>
      all.map((box) => box.scrollWidth - box.clientWidth),
    );
    expect(Math.max(...spills)).toBe(0);

    const [headline, wait] = await boxesOf(".tile");
    expect(await page.locator(".tile dt").nth(1).textContent()).toBe("Longest wait");
    expect(wait.top).toBe(headline.top);

    const [arrows, heads, exits] = await Promise.all([".arrow", ".diagram h3", ".exit:has(.next)"].map(boxesOf));
    const isAt = (rows, y) => rows.some(({ top, bottom }) => Math.abs((top + bottom) / 2 - y) < 3);
    expect(arrows).toHaveLength(exits.length);
    for (const { top, bottom } of arrows)
      expect((isAt(exits, top) && isAt(heads, bottom)) || (isAt(heads, top) && isAt(exits, bottom))).toBe(true);
    expect((await boxesOf("path.band"))[0].width).toBeGreaterThan(200);
  },
);
