import { createTestTable } from "@dice/cocos-adapter/testing";
import { expect, test } from "vitest";
import { createLuckyDice } from "../assets/game/lucky-dice/game/module";

const guide = { configHash: "", hasPips: true, hasLevels: false, throwsFirst: true, words: {} };
const standing = {
  balances: { coins: 100 },
  level: 1,
  isTutorial: false,
  stakes: [{ multiplier: 1, cost: { resource: "coins", amount: 10 }, counters: {}, words: {} }],
  lastRequestId: 4,
  lastRoll: null,
  round: null,
  choice: null,
  inMode: false,
  refill: null,
};
const deskinfo = { standing, guide, seats: [] };

// The test plays the server. A hook of the game that throws fails it.
test("a roll that got no answer is asked for again, under the same id", () => {
  const game = createLuckyDice();
  const table = createTestTable(game);
  table.start(deskinfo);
  expect(game.play({ kind: "roll" })).toBe(true);
  expect(game.play({ kind: "roll" })).toBe(false);
  table.reconnect(deskinfo);
  const roll = { rpc: "roll", data: { requestId: 5, multiplier: 1 } };
  expect(table.sent()).toMatchObject([roll, roll]);
});
