import { chmodSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { dice, example, folder } from "../../test/dice";

const TIDE = example("treasure-tide.yaml");
const CASES = example("lucky-dice.cases.yaml");
const WRITERS = {
  build: ["build", TIDE, "-o"],
  schema: ["schema", "-o"],
  report: ["report", example("lucky-dice.json"), "-o"],
  "plan build": ["plan", "build", example("../packs/adventurer"), "-o"],
  test: ["test", CASES, "--junit"],
};
const USERS_FILES = {
  "game.yaml": readFileSync(TIDE),
  "game.json": readFileSync(example("lucky-dice.json")),
  "a.cases.yaml": readFileSync(CASES),
  "pool.xlsx": readFileSync(example("../sheets/pool.xlsx")),
  "ext.mjs": Buffer.from("export default {};"),
  "index.html": Buffer.from("<!doctype html>\n<html><head><title>My game</title></head></html>"),
  "other.schema.json": Buffer.from('{"$schema": "http://json-schema.org/draft-07/schema#", "properties": {}}'),
  "broken.json": Buffer.from('{"diceSets": ['),
  "vitest.xml": Buffer.from('<?xml version="1.0"?>\n<testsuites name="vitest tests" tests="1"></testsuites>'),
};

describe.each(Object.entries(WRITERS))("%s", (own, command) => {
  test("refuses to replace a user's file", async () => {
    const at = folder(USERS_FILES);
    for (const [name, content] of Object.entries(USERS_FILES)) {
      const { code, out, err } = await dice(...command, at(name));
      expect([code, out, err]).toEqual([2, "", expect.stringContaining(`would replace ${at(name)}, which is not`)]);
      expect(readFileSync(at(name)).equals(content)).toBe(true);
    }
  });

  test("replaces an empty file and its own output, which no other command does", async () => {
    const file = folder({ out: "" })("out");
    expect((await dice(...command, file)).code).toBe(0);
    const written = readFileSync(file, "utf8");
    for (const [name, other] of Object.entries(WRITERS))
      expect([name, (await dice(...other, file)).code]).toEqual([name, name === own ? 0 : 2]);
    expect([written === "", readFileSync(file, "utf8")]).toEqual([false, written]);
  });
});

test("--state takes nothing but a state", async () => {
  const at = folder(USERS_FILES);
  for (const [name, content] of Object.entries(USERS_FILES)) {
    expect((await dice("roll", TIDE, "--state", at(name))).code).toBe(1);
    expect(readFileSync(at(name)).equals(content)).toBe(true);
  }
});

test.skipIf(process.getuid?.() === 0)("a read-only file is not replaced", async () => {
  const file = folder()("built.json");
  await dice(...WRITERS.build, file);
  chmodSync(file, 0o444);
  expect(await dice(...WRITERS.build, file)).toMatchObject({ code: 2, err: expect.stringContaining("denied") });
});
