import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe } from "vitest";
import { sameAsNode } from "../test/same-as-node";

let browser: Awaited<ReturnType<typeof chromium.launch>>;

beforeAll(async () => {
  const executablePath = process.env.PATH.split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
    .find(existsSync);
  browser = await chromium.launch({ executablePath });
});

afterAll(() => browser?.close());

async function inChromium(script) {
  const page = await browser.newPage();
  try {
    return await page.evaluate(script);
  } finally {
    await page.close();
  }
}

describe("the release build in Chromium", () => sameAsNode(inChromium, { ownMaths: true }));
