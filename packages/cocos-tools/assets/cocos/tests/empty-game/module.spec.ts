import { createTestTable } from "@dice/cocos-adapter/testing";
import { expect, test } from "vitest";
import { game } from "../assets/game/module";

// The test plays the server. A hook of the game that throws fails it.
test("the game is dealt a packet, and comes back from a lost link", () => {
  const table = createTestTable(game, { players: ["Ann", "Bo"] });
  table.start({});
  table.receive("deal", { cards: [3, 9] });
  table.reconnect({ cards: [3, 9] });
  expect(table.client.room.value?.playing).toBe(true);
  // What the game has sent. Once it answers a packet, expect that here.
  expect(table.sent()).toEqual([]);
});
