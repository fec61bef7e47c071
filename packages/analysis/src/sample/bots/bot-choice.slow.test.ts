import { choose, initialState, roll } from "@dice/core";
import { readGame } from "@dice/files";
import { scriptedRandom, seededRandom } from "@dice/random";
import { describe, expect, test } from "vitest";
import { gameOf } from "../../../test/games";
import { pigMatch, playOut } from "../../../test/matches";
import { openBots } from "../../node";
import { bestChoice, seatOdds } from "../../queries/study/questions";
import { botChoice } from "./bot-choice";

const pig = pigMatch();
const begun = roll(pig, initialState(pig), {}, scriptedRandom([3])).state;
const pigAt = (counters) => ({
  ...begun,
  round: { ...begun.round, counters: { ...begun.round.counters, ...counters } },
});
const waiting = (game, draws = [0]) => roll(game, initialState(game), {}, scriptedRandom(draws)).state;
const choiceOf = (game, state, options = {}) =>
  botChoice(game, state, { random: seededRandom("bot"), ...options })?.choiceId;
const choosing = (choices, sections = {}) =>
  gameOf({ faces: [1], rules: [{ ruleId: "go", goTo: "pick" }], phases: [{ phaseId: "pick", choices }], ...sections });

test("rolls on a small pot, and holds a large one", () => {
  expect(botChoice(pig, begun, { random: seededRandom(1), playouts: 2000 })).toEqual({ choiceId: "roll", seat: 1 });
  expect(choiceOf(pig, pigAt({ pot: 45 }), { playouts: 2000 })).toBe("hold");
});

describe("gives the best move", () => {
  const places = (from, other) =>
    Array.from({ length: 30 }, (_, index) => ({
      score_1: from + (index % 5),
      score_2: other + (index % 7),
      pot: 2 + (index % 8),
    }));

  test("with no budget, by solving the whole game", () => {
    const [game, other] = [pigMatch(50), pigMatch(50)];
    for (const state of places(2, 2).map((counters) => pigAt({ ...counters, pot: 16 + counters.pot })))
      expect(choiceOf(game, state)).toBe(bestChoice(other, state).choiceId);
  }, 60_000);

  test("near the end of a large game, whatever the source", () => {
    // The last 20 points of a game to 100 are played as those of a game to 22.
    const short = pigMatch(22);
    const shortPlaces = places(7, 12);
    places(85, 90).forEach((counters, seed) => {
      const answer = botChoice(pig, pigAt(counters), { random: seededRandom(seed), playouts: 1000 });
      expect(answer).toEqual(bestChoice(short, pigAt(shortPlaces[seed])));
    });
  }, 60_000);

  test("in no time, once its odds have been worked out, which changes no answer that has no clock", () => {
    const game = pigMatch(50);
    const states = Array.from({ length: 30 }, (_, index) => pigAt({ pot: 10 + index }));
    const counted = () => states.map((state) => choiceOf(game, state, { playouts: 4 }));
    const before = counted();
    seatOdds(game);
    let ticks = 0;
    const timed = states.map((state) => choiceOf(game, state, { time: { ms: 1, now: () => ticks++ } }));
    expect(timed).toEqual(states.map((state) => bestChoice(game, state).choiceId));
    expect(counted()).toEqual(before);
    expect(before).not.toEqual(timed);
  }, 60_000);
});

test("beats random play, among three seats too", () => {
  const game = pigMatch(50);
  const random = seededRandom("duel");
  const bot = ({ state }) => botChoice(game, state, { random, playouts: 60 });
  const anyhow = ({ choice }) => ({ choiceId: choice.options[random.int(2)].choiceId, seat: choice.seat });
  const won = Array.from({ length: 40 }, () => playOut(game, [anyhow, bot, anyhow], random).standings[1].won);
  expect(won.filter(Boolean).length).toBeGreaterThan(22);
}, 180_000);

test("gives the same answer for the same source, and null where no choice waits", () => {
  const answers = () =>
    Array.from({ length: 20 }, (_, seed) =>
      choiceOf(pig, pigAt({ pot: 19 }), { random: seededRandom(seed), playouts: 20 }),
    );
  const first = answers();
  expect(new Set(first).size).toBe(2);
  expect(answers()).toEqual(first);
  expect(botChoice(pig, initialState(pig), { random: seededRandom(1) })).toBeNull();
});

test("plays a whole card of Yahtzee alone, with selections and picks", async () => {
  const { game } = await readGame("examples/games/yahtzee.yaml");
  const random = seededRandom("card");
  let [score, result] = [0, roll(game, initialState(game), {}, random)];
  while (result.choice) {
    result = choose(game, result.state, botChoice(game, result.state, { random, playouts: 150 }), random);
    expect(result.error).toBeFalsy();
    score += Object.values(result.rewards).reduce((sum, amount) => sum + amount, 0);
  }
  // Random play makes about 46.
  expect(score).toBeGreaterThan(100);
}, 60_000);

test("stops when its time is up", () => {
  let ticks = 0;
  expect(choiceOf(pig, begun, { time: { ms: 500, now: () => ticks++ } })).toBe("roll");
  expect(ticks).toBeGreaterThan(400);
  expect(ticks).toBeLessThan(510);
});

test("with preferFree, pays only where nothing is free", () => {
  const buy = { choiceId: "buy", cost: 1, grant: 10 };
  const cost = { resource: "coins", amount: 1 };
  const [either, only] = [choosing([buy, { choiceId: "leave" }], { cost }), choosing([buy], { cost })];
  expect(choiceOf(either, waiting(either))).toBe("buy");
  expect(choiceOf(either, waiting(either), { preferFree: true })).toBe("leave");
  expect(choiceOf(only, waiting(only), { preferFree: true })).toBe("buy");
});

test("passes over moves that fail, however small its budget", () => {
  const failing = ["a", "b", "c"].map((choiceId) => ({ choiceId, grant: "0 - number_sum" }));
  const game = choosing([...failing, { choiceId: "sound" }]);
  for (let seed = 0; seed < 10; seed++) {
    let ticks = 0;
    const time = { ms: 1, now: () => (ticks += 10) };
    expect(choiceOf(game, waiting(game), { random: seededRandom(seed), time })).toBe("sound");
  }
});

test.each(["cup", "copy"])("does not read the private counter %s, which comes of a draw that was not shown", (name) => {
  const guess = (choiceId, side) => ({ choiceId, grant: `10 * (counter_${name} == ${side})` });
  const gameWith = (isPublic) =>
    gameOf({
      faces: [1],
      counters: [
        { name: "cup", max: 1, scope: "round", public: isPublic },
        { name: "copy", max: 1, scope: "round" },
      ],
      rules: [{ ruleId: "hide", set: { cup: { type: "saturn:binomial", n: 1, p: 0.5 } }, goTo: "note" }],
      phases: [
        { phaseId: "note", rules: [{ ruleId: "note", set: { copy: "counter_cup" }, goTo: "pick" }] },
        { phaseId: "pick", choices: [guess("left", 0), guess("right", 1), { choiceId: "safe", grant: 7 }] },
      ],
    });
  const answersIn = (game) =>
    [0, 1].map((side) => {
      const { state } = roll(game, initialState(game), {}, seededRandom(1));
      return choiceOf(game, { ...state, round: { ...state.round, counters: { cup: side, copy: side } } });
    });
  expect(answersIn(gameWith(false))).toEqual(["safe", "safe"]);
  expect(answersIn(gameWith(true))).toEqual(["left", "right"]);
});

test("refuses a budget that it cannot keep to", () => {
  expect(() => choiceOf(pig, begun, { playouts: 0 })).toThrow("The number of playouts must be a whole number");
  expect(() => choiceOf(pig, begun, { time: { ms: Number.NaN, now: () => 0 } })).toThrow("above 0");
  expect(() => botChoice(pig, begun, {})).toThrow("needs a source of draws");
});

describe("openBots", () => {
  test("answers from a thread as botChoice does, and refuses once it is closed", async () => {
    const bots = openBots({ ms: 600_000 });
    const state = pigAt({ pot: 19 });
    for (let seed = 0; seed < 10; seed++) {
      const random = seededRandom(seededRandom(seed).int(2 ** 53));
      expect(await bots.choose(pig, state, { random: seededRandom(seed), playouts: 20 })).toEqual(
        botChoice(pig, state, { random, playouts: 20 }),
      );
    }
    expect(await bots.choose(pig, initialState(pig))).toBeNull();
    const cut = expect(bots.choose(pig, state)).rejects.toMatchObject({ code: "stopped" });
    await new Promise((resolve) => setTimeout(resolve, 20));
    await bots.close();
    await cut;
    await expect(bots.choose(pig, state)).rejects.toMatchObject({ code: "stopped" });
  }, 60_000);

  test("still gives a move where no thread can in time", async () => {
    const bots = openBots({ ms: 1 });
    const answer = await bots.choose(pig, begun);
    await bots.close();
    expect(choose(pig, begun, answer, seededRandom(1)).error).toBeFalsy();
  });
});
