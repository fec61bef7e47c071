import { loadGame } from "@dice/core";
import { expect, test, vi } from "vitest";
import { launch } from "../../../packages/cocos-adapter/test/launch";
import { exampleGame, pigTo, serve } from "../../../packages/server/test/harness";
import { luckyDice } from "./setup";

vi.mock("cc", () => import("../../../packages/cocos-adapter/test/fake-cc"));

/** Draws that throw these numbers. */
const throwing = (...numbers) => numbers.map((number) => number - 1);

/** A player in a room: a new one, or with `join` the one in the lobby. The show runs ten times as fast, and the clock as it is. */
async function sit(server, name, { join = false, language = "en" } = {}) {
  const hurried = (delay, task) => {
    const timer = setTimeout(task, delay < 1000 ? delay / 10 : delay);
    return () => clearTimeout(timer);
  };
  const player = launch(server, luckyDice({ language, "size.seats": 200 }, hurried));
  await player.login(name);
  if (join) (await player.until(() => player.nodes().find((node) => node.name === "enter"))).emit("click");
  else await player.tap("Open a room");
  await player.sees(/^Room \d+$/);
  const named = (kind) => player.nodes().filter((node) => node.name.startsWith(`${kind}:`));
  const seats = () =>
    named("seat").map((node) => [node.name.slice(5), ...player.texts(node)].filter(Boolean).join(" | "));
  return {
    ...player,
    dice: () => named("die").map((node) => node.name.slice(4)),
    seesSeats: (...wanted) => expect.poll(seats, { timeout: 15_000 }).toEqual(wanted),
  };
}

test("the pay table can be read, and a double tap on its Close buys no roll", async () => {
  const server = await serve({ game: await exampleGame("lucky-dice-deluxe") });
  const ann = await sit(server, "Ann");
  await ann.tap("Ready");
  await ann.until(() => ann.button(/^Roll/));
  const before = ann.texts();
  await ann.tap("What pays");
  expect(ann.texts().filter((text) => !before.includes(text))).toContainEqual(expect.stringMatching(/^\d+ coins$/));
  const { center } = ann.boxOf(ann.button("Close"));
  expect(ann.boxOf(ann.button(/^Roll/)).contains(center)).toBe(true);
  ann.touch(center);
  ann.touch(center);
  expect([ann.button("Close"), Boolean(ann.button(/^Roll/))]).toEqual([undefined, true]);
});

test("roulette has every number and every bet in view at once", async () => {
  const ann = await sit(await serve({ game: await exampleGame("roulette"), draws: [36] }), "Ann");
  await ann.tap("Ready");
  await ann.tap("Play");
  await ann.tap("36");
  expect(ann.texts()).toEqual(expect.arrayContaining(["0", "25 to 36", "Black", "Spin"]));
  await ann.tap("Bet on a number");
  await ann.tap("Spin");
  await ann.sees("+36 chips");
});

test("where each plays alone, a neighbour's seat shows all six of their dice", async () => {
  const server = await serve({ game: await exampleGame("farkle"), draws: throwing(1, 2, 3, 4, 6, 6) });
  const ann = await sit(server, "Ann");
  const bo = await sit(server, "Bo", { join: true });
  await ann.tap("Ready");
  await bo.seesSeats("Bo | Not ready", "Ann | Ready");
  await bo.tap("Ready");
  await ann.tap("Roll");
  await bo.until(() => bo.dice().join() === "1,2,3,4,6,6");
  ann.close();
  await bo.seesSeats("Bo | Playing", "Ann | Away");
});

test("a match shows whose turn it is, its clock, the scores, the others' throws and who won", async () => {
  // Nobody may hold a 2, so the test knows what the bot will do with one.
  const config = await pigTo(20);
  config.phases[0].choices[1].when = "counter_pot > 2";
  const draws = throwing(6, 5, 4, 2, 1, 3, 6);
  const server = await serve({ game: loadGame(config), draws, botPauseMs: 20, turnMs: 60_000 });
  const ann = await sit(server, "Ann");
  await ann.tap("Add a bot");
  const bo = await sit(server, "Bo", { join: true, language: "zh" });
  await ann.tap("Ready");
  await bo.seesSeats("Ann | 已准备", "你 | 未准备", "机器人 1 | 已准备");
  expect(bo.button("添加机器人")).toBeUndefined();
  await bo.tap("准备");

  await ann.tap("Roll on");
  await bo.until(() => bo.dice().join() === "5");
  await bo.seesSeats(expect.stringMatching(/^in turn \| Ann \| 0 \| \d+ 秒$/), "你 | 0", "机器人 1 | 0");
  expect(bo.button("继续掷")).toBeUndefined();
  await ann.tap("Hold 11");
  await bo.tap("存下 4 分");
  await ann.seesSeats(expect.stringMatching(/^in turn \| You \| 11 \| \d+ s$/), "Bo | 4", "Bot 1 | 0");
  await ann.tap("Roll on");
  await ann.sees("You win!");
  await ann.seesSeats("won | You | +27 coins | 20", "Bo | 4", "Bot 1 | 0");
  await ann.sees("1,017 coins");
  await bo.seesSeats("won | Ann | +27 金币 | 20", "你 | 4", "机器人 1 | 0");
});

test("Leave and Dissolve say what becomes of a match in progress, and Leave then asks first", async () => {
  const server = await serve({ game: loadGame(await pigTo(20)), draws: throwing(6), turnMs: 60_000 });
  const ann = await sit(server, "Ann");
  await ann.tap("Add a bot");
  await ann.tap("Ready");
  await ann.sees("Your turn");
  await ann.tap("Leave");
  await ann.sees("If you leave, a bot plays on for you, and you get whatever it wins.");
  await ann.tap("Cancel");
  await ann.tap("Dissolve");
  await ann.sees("Vote to dissolve?\nThe match is cancelled, and everyone gets back what they paid.");
  await ann.tap("OK");
  await ann.sees("The room was dissolved.");
  await expect.poll(async () => (await server.moves("Ann")).map(({ kind }) => kind)).toEqual(["join", "refund"]);
});
