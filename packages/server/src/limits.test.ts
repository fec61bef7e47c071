import { loadGame } from "@dice/core";
import { encodeFrame, makeNotice } from "@dice/protocol";
import { scriptedRandom } from "@dice/random";
import { expect, test } from "vitest";
import { config, ROCKET } from "../test/harness";
import { hostLuckyDice } from "./lucky-dice/authority";
import { houseOf } from "./lucky-dice/house-rules";
import { Ledger } from "./lucky-dice/ledger";
import { createAccounts } from "./platform/accounts";
import { Lobby } from "./platform/lobby";

test.each(["x", "安", "🎲"])("a name may be 32 of %s, and not 33", (character) => {
  const login = (length) => createAccounts()({ account: character.repeat(length), token: "t" });
  expect(login(32).nickname).toBe(character.repeat(32));
  expect(() => login(33)).toThrow("1 to 32 characters");
});

test("past 100,000 accounts, only known players get in", () => {
  const authenticate = createAccounts();
  const login = (index) => authenticate({ account: `p${index}`, token: "t" });
  for (let index = 1; index <= 100_000; index++) login(index);
  expect(() => login(100_001)).toThrow("100000 accounts at most");
  expect(login(100_000).playerid).toBe(100_000);
});

test("there are 10,000 rooms at most, and the newest 100 are listed", () => {
  const lobby = new Lobby({ seats: 4 });
  const owners = Array.from({ length: 10_001 }, (_, playerid) => ({ playerid, nickname: `p${playerid}` }));
  const latecomer = owners.pop();
  for (const owner of owners) lobby.create(owner, []);
  expect(() => lobby.create(latecomer, [])).toThrow("10000 rooms at most");
  lobby.roomOf(owners[0]).leave(owners[0]);
  lobby.create(latecomer, []);
  expect(lobby.list().map(({ owner }) => owner)).toEqual(Array.from({ length: 100 }, (_, age) => `p${10_000 - age}`));
});

test("the ledger forgets old entries, and never their money", () => {
  const ledger = new Ledger();
  for (let requestId = 1; requestId <= 450_000; requestId++)
    ledger.post({ playerid: 1, kind: "roll", requestId, charged: null, paid: { coins: 2 } });
  const recent = ledger.recent();
  expect([recent.length, recent[0].requestId, recent.at(-1).requestId]).toEqual([100_000, 350_001, 450_000]);
  expect(ledger.entries.length).toBeLessThan(200_000);
  expect(ledger.balances(1)).toEqual({ coins: 900_000 });
});

test("the deskinfo of 100 seats with 1,000 slots each fits a frame", () => {
  const wide = structuredClone(config);
  wide.luckyCandidates[0].resultSlotCount = 1000;
  const game = loadGame(wide);
  const random = scriptedRandom(Array(100).fill(ROCKET).flat());
  const hosted = hostLuckyDice({ game, house: houseOf(game, {}), ledger: new Ledger(), random });
  const table = Array.from({ length: 100 }, (_, seat) => ({ seat, account: { playerid: seat + 1 } }));
  for (const place of table) hosted.receive(place, table, { rpc: "roll", data: { requestId: 1, multiplier: 1 } });
  const deskinfo = hosted.deskinfo(table[0], table);
  expect([deskinfo.seats.length, deskinfo.standing.lastRoll.slots.slotCount]).toEqual([99, 1000]);
  expect(() => encodeFrame(makeNotice("battle_start", { deskinfo }))).not.toThrow();
});
