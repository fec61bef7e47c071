import { expect, test } from "vitest";
import { dice, example, folder } from "../../test/dice";

const [craps, deluxe] = [example("craps.yaml"), example("lucky-dice-deluxe.yaml")];

test("odds say whose play they are for, and best play returns the most", async () => {
  const runs = await Promise.all(
    ["worst", "random", "best"].map((play) => dice("odds", deluxe, "--play", play, "--json")),
  );
  const [worst, random, best] = runs.map(({ out }) => JSON.parse(out));
  expect([worst.play, random.play, best.play]).toEqual(["worst", "random", "best"]);
  expect(worst.rtp.value).toBeLessThan(random.rtp.value);
  expect(random.rtp.value).toBeLessThan(best.rtp.value);
  expect((await dice("odds", deluxe)).out).toContain("with best play for coins");
});

test("a strategy joins the positions that have one answer", async () => {
  const { out } = await dice("odds", deluxe, "--strategy");
  expect(out).toMatch(/^ +1 +0 +30 to 100 +slap +take loses 1\.67 to 21\.5$/m);
  expect(out).toMatch(/^ +2 +0 +110 to 190 +take /m);
});

test("--mean gives paid less spent, as the full odds have them", async () => {
  const { rewards, cost } = JSON.parse((await dice("odds", deluxe, "--json")).out);
  const { mean } = JSON.parse((await dice("odds", deluxe, "--mean", "--json")).out);
  expect(mean).toBeCloseTo(rewards[cost.resource].mean - cost.mean, 9);
  expect((await dice("odds", deluxe, "--mean")).out).toMatch(
    /positions, with best play\nMean per round, paid less spent: -\d/,
  );
  expect(await dice("odds", deluxe, "--mean", "--play", "random")).toMatchObject({ code: 2 });
});

test.each(["odds", "simulate"])(
  "%s gives a game that pays only in other things a cost, and no return",
  async (name) => {
    const at = folder({
      "game.yaml":
        "cost: { resource: gems, amount: 5 }\ndiceSets: [{ diceSetId: d, diceCount: 1, faces: [1, 2] }]\nrules: []",
    });
    const { out } = await dice(name, at("game.yaml"));
    expect(out).toContain("Cost: 5 gems a roll, with no gems paid back");
    expect(out).not.toContain("Return to player");
  },
);

test("a misspelt play, and a module with no policy, are refused", async () => {
  expect(await dice("odds", deluxe, "--play", "bets")).toMatchObject({
    code: 2,
    err: expect.stringContaining('"best"'),
  });
  const at = folder({ "bot.mjs": "export default 5;" });
  expect(await dice("odds", deluxe, "--play", at("bot.mjs"))).toMatchObject({
    code: 2,
    err: expect.stringContaining("must be a function"),
  });
});

test("a module plays odds and simulations", async () => {
  const at = folder({ "bot.mjs": "export default ({ options }) => options.at(-1).choiceId;" });
  const play = ["--play", at("bot.mjs"), "--json"];
  const odds = JSON.parse((await dice("odds", deluxe, ...play)).out);
  const sample = JSON.parse(
    (await dice("simulate", deluxe, "-n", "1e5", "--seed", "1", "--threads", "1", ...play)).out,
  );
  expect([odds.play, sample.play]).toEqual(["policy", "policy"]);
  expect(odds.rtp.value).toBeGreaterThan(sample.rtp.ci95[0]);
  expect(odds.rtp.value).toBeLessThan(sample.rtp.ci95[1]);
});

test("a session gives its chances and a chart, and says when it is simulated", async () => {
  const terms = ["session", craps, "--balance", "100", "--until", "balance >= 200"];
  const { code, out } = await dice(...terms);
  // The gambler's ruin, ten bets from each end: 1 - 1 / (1 + (251/244)^10).
  expect([code, out]).toEqual([0, expect.stringMatching(/exact.*Go broke: 57\.02%.*█░/s)]);
  expect((await dice(...terms, "--players", "100")).out).toContain("simulated");
});
