import { readdirSync } from "node:fs";
import { createClient } from "@dice/cocos-adapter";
import { seededRandom } from "@dice/random";
import { expect, onTestFinished, test } from "vitest";
import { clientOptions, exampleGame, exampleMatch, serve, until } from "../../packages/server/test/harness";
import { createLuckyDice } from "./game/module";
import { LANGUAGES, phrasesIn } from "./game/phrases";
import { screenOf } from "./game/screen";

const REQUESTS = 60;
const games = readdirSync(new URL("../games", import.meta.url)).flatMap(
  (file) => /^([^.]+)\.yaml$/.exec(file)?.[1] ?? [],
);

/** All that a screen has a player read. */
function textsOf(part) {
  if (typeof part !== "object" || part === null) return typeof part === "string" ? [part] : [];
  const keys = ["phrases", "move", "face", "resource", "slots", "kind", "slaps", "key"];
  return Object.entries(part).flatMap(([name, value]) => (keys.includes(name) ? [] : textsOf(value)));
}

function expectPlain(view) {
  const text = textsOf(screenOf(view)).join("\n");
  expect(text).not.toMatch(view.language === "en" ? /_|[{}]|undefined|NaN|\p{Script=Han}/u : /_|[{}]|[a-z]{2}/);
}

const inEachLanguage = (names) => names.flatMap((name) => LANGUAGES.map((language) => [name, language]));

function tapAtRandom(game, random) {
  expectPlain(game.serialize());
  const { dice, doors, stakes, buttons, cards, match } = screenOf(game.serialize());
  const cells = cards.flatMap((card) => card.cells).filter(({ enabled }) => enabled);
  const aCell = cells.length > 0 ? [cells[random.int(cells.length)]] : [];
  const lit = [...dice, ...doors, ...stakes, ...buttons, ...aCell, ...(match?.seats.slice(0, 1) ?? [])].filter(
    ({ move, enabled = true }) => move && enabled,
  );
  expect(game.play(lit[random.int(lit.length)].move)).toBe(true);
}

test.each(inEachLanguage(games))(
  "%s is played by tapping what is lit, in plain words (%s), and nothing lit is refused",
  async (name, language) => {
    const random = seededRandom(name);
    const server = await serve({ game: await exampleGame(name), random, framesPerSecond: 10_000 });
    const game = createLuckyDice(undefined, { language });
    const client = createClient({ ...clientOptions(server), game });
    onTestFinished(() => client.logout());
    await client.login({ account: "Ann", token: "t" });
    await client.createRoom();
    await client.setReady();

    for (let requests = 0; requests < REQUESTS; ) {
      await until(() => game.serialize().action);
      expect(game.serialize().refusal).toBeNull();
      tapAtRandom(game, random);
      if (!game.serialize().action) requests++;
    }
    await until(() => game.serialize().action);
    const { balances } = await server.host.standing({ gameId: "game", playerId: "guest:Ann" });
    expect([game.serialize().scene.balances, server.logs, (await server.host.audit()).problems]).toEqual([
      balances,
      [],
      [],
    ]);
  },
);

test.each(inEachLanguage(["pig", "farkle", "yahtzee", "race"]))(
  "the match %s is played likewise (%s), against bots",
  async (name, language) => {
    const random = seededRandom(name);
    const server = await serve({ ...(await exampleMatch(name)), random, botPauseMs: 0, framesPerSecond: 10_000 });
    const game = createLuckyDice(undefined, { language });
    const client = createClient({ ...clientOptions(server), game });
    onTestFinished(() => client.logout());
    await client.login({ account: "Ann", token: "t" });
    await client.createRoom();
    const seen = new Set();
    game.subscribe((view) => view.scene && seen.add(screenOf(view).headline) && expectPlain(view));
    for (let requests = 0; requests < REQUESTS; ) {
      await until(() => game.serialize().action);
      expect(game.serialize().refusal).toBeNull();
      tapAtRandom(game, random);
      if (!game.serialize().action) requests++;
    }
    const { next, yourTurn, turnOf, bot } = phrasesIn(language).match;
    expect(Array.from(seen)).toEqual(expect.arrayContaining([next, yourTurn, turnOf(bot(1))]));
    expect([server.logs, (await server.host.audit()).problems]).toEqual([[], []]);
  },
);
