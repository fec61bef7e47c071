import { expect, test } from "vitest";
import { bo, spyGame } from "../../test/rig";
import { createTestTable } from "./test-table";

test("drives a game through a whole stay", async () => {
  const game = Object.assign(spyGame(), { serialize: () => "snapshot" });
  const table = createTestTable(game, { players: ["Ann", "Cy"], mySeat: 1, answer: () => false });
  table.start({ round: 1 });
  table.receive("deal", { cards: [3] });
  table.notify("player_join", { player: bo });
  table.disconnect();
  expect(() => table.receive("deal", {})).toThrow("disconnected");
  table.reconnect({ round: 2 });
  game.context.net.send("cards", "play", { card: 3 });
  game.context.ui.toast("Hi");
  expect(await game.context.ui.dialog({ text: "Sure?" })).toBe(false);
  expect(game.context.room.value).toMatchObject({ mySeat: 1, players: { length: 3 } });
  expect(table.client.serializeGame()).toBe("snapshot");
  table.exit();
  expect(game.calls).toEqual([
    ["onEnter"],
    ["onStart", { round: 1 }],
    ["onReceive", "deal", { cards: [3] }],
    ["onPlayerJoin", bo],
    ["onDisconnect"],
    ["onReconnect", { round: 2 }],
    ["onExit"],
  ]);
  expect(table.sent()).toEqual([{ route: "cards", rpc: "play", data: { card: 3 } }]);
  expect([table.toasts, table.dialogs]).toEqual([["Hi"], [{ text: "Sure?" }]]);
});

test("throws what a hook threw, so that a test cannot pass over it", () => {
  const table = createTestTable(spyGame({ onReceive: () => JSON.parse("") }));
  expect(() => table.receive("deal", {})).toThrow(SyntaxError);
});
