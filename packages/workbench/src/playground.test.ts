import { once } from "node:events";
import { renameSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { POOL, scratch, WITH_SHEET } from "../test/games";
import { startPlayground } from "./playground";

async function start(files, options = (_path) => ({})) {
  const path = scratch({ ...files, "secret.txt": "secret" });
  const assetsFolder = scratch({ "index.html": "page" })();
  const playground = await startPlayground(path("game.json"), { assetsFolder, ...options(path) });
  onTestFinished(playground.close);
  const open = async (more) => (await once(request(playground.url, more).end(), "response"))[0];
  const ask = async (more) => {
    const response = await open(more);
    return [response.statusCode, await text(response)];
  };
  const snapshots = [];
  createInterface({ input: await open({ path: "/game" }) })
    .on("line", (line) => line.startsWith("data: ") && snapshots.push(JSON.parse(line.slice(6))))
    .on("error", () => {});
  const tells = (part) => expect.poll(() => snapshots.at(-1), { timeout: 10_000 }).toMatchObject(part);
  return { path, ask, tells, url: playground.url };
}

test("it serves its own page to its own name, and nothing else", async () => {
  const { ask, url } = await start({ "game.json": "{}" });
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(await ask({ path: "/" })).toEqual([200, "page"]);
  expect(await ask({ headers: { host: "localhost:9000" } })).toEqual([200, "page"]);
  for (const headers of [
    { host: "other.example" },
    { host: "localhost.other.example" },
    { origin: "http://other.example" },
  ]) {
    expect((await ask({ path: "/game", headers }))[0]).toBe(403);
  }
  for (const path of ["/secret.txt", "/game.json", "/../secret.txt", "/%2e%2e/secret.txt", "/extensions.js"]) {
    expect((await ask({ path }))[0]).toBe(404);
  }
  expect((await ask({ path: "/game", method: "PUT" }))[0]).toBe(405);
});

test("it follows a file that is replaced, removed and put back", async () => {
  const { path, tells } = await start({ "game.json": "{ broken" });
  await tells({ name: "game.json", text: "{ broken", unreadable: null });
  writeFileSync(path("draft"), "{}");
  renameSync(path("draft"), path("game.json"));
  await tells({ text: "{}" });
  rmSync(path("game.json"));
  await tells({ text: "{}", unreadable: expect.stringContaining("game.json") });
  writeFileSync(path("game.json"), "[]");
  await tells({ text: "[]", unreadable: null });
});

test("it follows a sheet that is missing at first, then sound, then broken, then mended", async () => {
  const { path, tells } = await start({ "game.json": WITH_SHEET });
  await tells({ saved: { problems: [{ code: "unreadable" }] } });
  writeFileSync(path("pool.csv"), POOL);
  await tells({ saved: { sheets: [{ entries: [{ weight: 1 }, { weight: 1 }] }], problems: [] } });
  writeFileSync(path("pool.csv"), POOL.replace("down,1", "down,#VALUE!"));
  await tells({ saved: { problems: [{ file: "pool.csv", line: 2, column: 3 }] } });
  writeFileSync(path("pool.csv"), POOL.replace("down,1", "down,4"));
  await tells({ saved: { sheets: [{ entries: [{ weight: 4 }, { weight: 1 }] }], problems: [] } });
});

test("extensions are served with what they import, or refused if they need Node", async () => {
  const files = { "game.json": "{}", "part.mjs": "export default { matchers: ['from part'] };" };
  const extensions = (path) => ({ extensionsFile: path("ext.mjs") });
  const { ask } = await start({ ...files, "ext.mjs": "export { default } from './part.mjs';" }, extensions);
  expect(await ask({ path: "/extensions.js" })).toEqual([200, expect.stringContaining("from part")]);
  await expect(start({ ...files, "ext.mjs": "export { default } from 'node:fs';" }, extensions)).rejects.toThrow(
    /in the browser.*node:fs/,
  );
});
