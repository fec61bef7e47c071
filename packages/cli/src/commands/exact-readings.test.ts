import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { dice, folder } from "../../test/dice";

const oddsOf = async (file) => JSON.parse((await dice("odds", file, "--json")).out);

test("a weight of 0.00015% has just that chance", async () => {
  const at = folder({
    "pool.csv": readFileSync(new URL("../../../files/fixtures/sheets/tiny-percent.csv", import.meta.url)),
    "game.yaml": `
luckyCandidates: pool.csv
diceSets:
  - { diceSetId: main, diceCount: 1, faces: [go] }
  - { diceSetId: lucky, setType: Lucky, faces: [rocket, thief, chest] }
rules: [{ ruleId: draw, actions: [{ actionType: trigger_lucky_dice }] }]
targets: [{ targetKey: t, modes: [{ modeKey: m, payout: { coins: 1 } }] }]`,
  });
  expect((await oddsOf(at("game.yaml"))).results.chest.exact).toBe("3/2000000");
});

test.each(["+1", "＋１", "1.0"])("the face %s is the number 1", async (plus) => {
  const game = JSON.stringify({
    diceSets: [{ diceSetId: "fate", diceCount: 4, faces: ["-1", "0", plus] }],
    rules: [{ ruleId: "even_or_better", matcher: { matcherType: "NumberSumRange", minSum: 0 } }],
  });
  expect((await oddsOf(folder({ "game.json": game })("game.json"))).rules.even_or_better.exact).toBe("50/81");
});
