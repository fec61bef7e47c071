import { readFileSync, writeFileSync } from "node:fs";
import { compileGame, matchRules } from "@dice/core/runtime";
import { expect, test } from "vitest";
import { dice, example, folder } from "../../test/dice";

const TIDE = example("treasure-tide.yaml");

test("writes what the runtime entry and the other commands take", async () => {
  const file = folder()("built.json");
  const { out } = await dice("build", TIDE, "-o", file, "--json");
  const text = readFileSync(file, "utf8");
  expect(text).toBe((await dice("build", TIDE)).out);
  expect(compileGame(JSON.parse(text)).configHash).toBe(JSON.parse(out).configHash);
  const rolls = (game) => dice("roll", game, "-n", "50", "--seed", "1", "--json");
  expect(await rolls(file)).toEqual(await rolls(TIDE));
});

test("puts a sheet's rows in", async () => {
  const game = compileGame(JSON.parse((await dice("build", example("../sheets/game.yaml"))).out));
  expect(game.config.luckyCandidates).toHaveLength(4);
  expect(matchRules(game, ["clover", "clover"])).toMatchObject([{ ruleId: "two_clovers" }]);
});

test("never writes over its source, nor over the output of a broken config", async () => {
  const text = readFileSync(TIDE, "utf8");
  const at = folder({ "game.yaml": text, "built.json": "old" });
  expect((await dice("build", at("game.yaml"), "-o", `${at()}/./game.yaml`)).code).toBe(2);
  expect(readFileSync(at("game.yaml"), "utf8")).toBe(text);
  writeFileSync(at("game.yaml"), text.replace("onNoMatch", "onMatch"));
  expect((await dice("build", at("game.yaml"), "-o", at("built.json"))).code).toBe(1);
  expect(readFileSync(at("built.json"), "utf8")).toBe("old");
});

test.each([[["build", TIDE]], [["report", TIDE]], [["schema"]], [["plan", "build", example("../packs/adventurer")]]])(
  "%j never writes over the extensions",
  async (command) => {
    const file = folder({ "ext.mjs": "export default {};" })("ext.mjs");
    const { code, err } = await dice(...command, "--extensions", file, "-o", file);
    expect([code, err]).toEqual([2, expect.stringContaining("would replace")]);
    expect(readFileSync(file, "utf8")).toBe("export default {};");
  },
);
