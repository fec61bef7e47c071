import { loadGame } from "@dice/core";
import { describe, expect, test } from "vitest";
import { fixture } from "../../../analysis/test/whole-games";
import { exampleGame, lucky, toTooLarge } from "../../test/games";
import { diffGames } from "./diff-games";
import { makeDiffMarkdown } from "./markdown";

const die = (diceSetId) => ({ diceSetId, diceCount: 1, faces: [1, 2, 3, 4, 5, 6] });
const grant = (amount) => ({ actionType: "grant_reward", params: { amount } });
const six = (amount, more = {}) => ({ ruleId: "six", when: "number_sum == 6", actions: [grant(amount)], ...more });
const game = (rules, more = {}) =>
  loadGame({ cost: { resource: "coins", amount: 10 }, onNoMatch: "none", diceSets: [die("main")], rules, ...more });
const messages = ({ breaches }) => breaches.map(({ message }) => message);
const figure = ({ changes }, wanted) => changes.filter((change) => change.figure === wanted);
const tide = (edit?) => exampleGame("treasure-tide.yaml", edit);

describe("a change shows, and breaks its limit once, in its worst case:", () => {
  test("a second dice set", () => {
    const sets = (main, vip) =>
      game([six(main, { diceSetIds: ["main"] }), six(vip, { ruleId: "vip", diceSetIds: ["vip"] })], {
        diceSets: [die("main"), die("vip")],
      });
    expect(messages(diffGames(sets(57, 58), sets(59, 5800), { maxRtpChange: 0.01 }))).toEqual([
      "Return to player went from 96.67% to 9666.67% (dice set vip); the limit is 1 point.",
    ]);
    expect(figure(diffGames(sets(57, 58), sets(57, 5800), { request: { diceSetId: "main" } }), "rtp")).toEqual([]);
  });

  test("a prize that only a mix of dice sets can win", () => {
    const diff = diffGames(fixture("answers/forge-old"), fixture("answers/forge-new"), { maxMeanChange: 0.01 });
    expect(messages(diff)).toEqual([
      "Mean coins a round went from 12.5 to 1,250 (the best mix of dice sets); the limit is 1%.",
    ]);
  });

  test("a new player's first ten rolls, with their top prize", () => {
    const welcome = (amount) =>
      game([{ ruleId: "welcome", when: "counter_rolls < 10", actions: [grant(amount)] }, six(57)], {
        counters: [{ name: "rolls", max: 10 }],
      });
    const diff = diffGames(welcome(20), welcome(2_000_000), { maxMeanChange: 0.02 });
    expect(messages(diff)).toEqual([
      "Mean coins a round went from 20 to 2,000,000 (the first 10 rounds); the limit is 2%.",
    ]);
    expect(figure(diff, "max")).toMatchObject([{ before: 20, after: 2_000_000 }]);
  });

  test("a table's row, whatever reads it", () => {
    const reading = (amount, prize) =>
      game([six(`${amount} + player_level / 1000`)], {
        multipliers: [1],
        tables: [{ tableId: "t", rows: [0, 6, 7].map((at) => ({ at, n: at === 6 ? prize : 1 })) }],
      });
    const changedLevels = (amount) =>
      diffGames(reading(amount, 1), reading(amount, 50), { maxLevel: 8 })
        .cases.flatMap(({ changes, options }) => (changes.length > 0 ? options.request.playerLevel : []))
        .sort();
    expect(changedLevels("t_n(player_level)")).toEqual([6]);
    expect(changedLevels("t_n(2 * player_level)")).toEqual([3]);
    expect(changedLevels("t_n(number_sum * player_level)")).toEqual([1]);
    expect(changedLevels("t_n(number_sum + (player_level != 4))")).toEqual([4]);
    expect(changedLevels("t_n(6)")).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8]);
  });

  test("one row of a long table", () => {
    const levels = (odd) =>
      game([six("t_n(player_level)")], {
        tables: [
          { tableId: "t", rows: Array.from({ length: 300 }, (_, at) => ({ at, n: at === 217 ? odd : 1 + (at % 50) })) },
        ],
      });
    expect(figure(diffGames(levels(60), levels(600)), "rtp")).toMatchObject([
      { case: "level 217", before: 1, after: 10 },
    ]);
  });

  test("the tutorial, an input, a multiplier and a cooldown in seconds", () => {
    const cases = (before, after) => figure(diffGames(before, after), "rtp").map((change) => change.case);
    expect(
      cases(
        tide(),
        tide(({ targets }) => Object.assign(targets[0].modes[0].payout, { coins: 26 })),
      ),
    ).toEqual(["the tutorial"]);
    const bonus = (amount) =>
      game([six(amount, { ruleId: "vip", when: "input_vip >= 3" }), six(57)], { inputs: { vip: 0 } });
    expect(cases(bonus(5), bonus(6))).toEqual(["vip = 3"]);
    expect(cases(game([six(57.1)]), game([six(57.4)]))).toEqual(["multiplier 5"]);
    const cooling = (seconds) =>
      lucky(({ luckyCandidates }) => Object.assign(luckyCandidates[1], { cooldownRule: { seconds } }));
    expect(cases(cooling(60), cooling(120))).toEqual(["a round every 12 s"]);
  });

  test("a choice that best play never makes", () => {
    const offering = (amount) =>
      game([{ ruleId: "ask", actions: [{ actionType: "go_to", params: { phaseId: "pick" } }] }], {
        phases: [
          {
            phaseId: "pick",
            choices: [9, amount, 1].map((pay, index) => ({ choiceId: `box${index}`, actions: [grant(pay)] })),
          },
        ],
      });
    expect(figure(diffGames(offering(2), offering(5)), "rtp")).toMatchObject([
      { case: "random play", after: expect.closeTo(0.5, 12) },
    ]);
    const diff = diffGames(offering(2), offering(12), { failOnDead: true });
    expect([figure(diff, "choice").map(({ status }) => status), diff.breaches]).toEqual([["changed", "changed"], []]);
  });

  test("the best stakes, by their bound where they are too many to solve", () => {
    const shared = tide(({ counters }) => Object.assign(counters[0], { perStake: false }));
    const diff = diffGames(tide(), shared, { maxRtpChange: 0.01, request: { isTutorial: false } });
    expect(messages(diff)).toEqual([
      "Upper bound on the return went from 97.53% to 123.81% (best stakes); the limit is 1 point.",
    ]);
    expect(diff.notCompared).toContainEqual(expect.stringContaining("an upper bound stands in"));
  });
});

test("a guarantee that grows longer shows, though no chance moves", () => {
  const banner = (misses) =>
    exampleGame("gacha-banner.yaml", ({ counters, define }) => {
      counters[0].max = misses;
      Object.assign(define, { hard_pity: misses + 1, ramp: `min(990, ${define.ramp})` });
    });
  const diff = diffGames(banner(89), banner(890), { failOnLoss: true });
  expect(diff.changes).toMatchObject([{ figure: "guarantee", before: 90, after: 891 }]);
  expect(diff.breaches).toMatchObject([{ limit: "failOnLoss" }]);
  expect(diffGames(banner(890), banner(89), { failOnLoss: true }).breaches).toMatchObject([
    { message: expect.stringContaining("0…890 to 0…89") },
  ]);
  const never = exampleGame("gacha-banner.yaml", ({ define }) => Object.assign(define, { chance: "min(990, ramp)" }));
  expect(makeDiffMarkdown(diffGames(banner(89), never))).toContain(
    "| Longest wait for “five_star” | 90 | no limit | no longer bounded |",
  );
});

test("what stored players would lose is told", () => {
  const losses = (name, edit) =>
    diffGames(exampleGame(name), exampleGame(name, edit), { budget: 1, play: "best" }).losses;
  const renamed = (config) => Object.assign(config, JSON.parse(JSON.stringify(config).replaceAll("dry", "drought")));
  expect(losses("gacha-banner.yaml", renamed)).toMatchObject([
    { kind: "counter", name: "dry", message: expect.stringContaining("--rename dry=drought") },
  ]);
  const waiting = (phaseId, faces) =>
    game([{ ruleId: "ask", actions: [{ actionType: "go_to", params: { phaseId } }] }], {
      diceSets: [{ diceSetId: "main", diceCount: 1, collect: true, faces }],
      phases: [{ phaseId, choices: [{ choiceId: "ok" }] }],
    });
  expect(
    diffGames(waiting("pick", [1, 2]), waiting("choose", [1, 3])).losses.map(({ kind, name }) => `${kind} ${name}`),
  ).toEqual(["set main", "round pick", "round main"]);
});

test("a request that only one game takes is told, and a new one is held to the limits", () => {
  const vip = game([six(900, { ruleId: "vip", diceSetIds: ["vip"] }), six(57)], {
    diceSets: [die("main"), die("vip")],
  });
  const added = diffGames(game([six(57)]), vip, { maxRtpChange: 0.01, failOnDead: true });
  expect(messages(added)).toEqual([expect.stringContaining("95.00% to 1500.00% (dice set vip)")]);
  expect(diffGames(vip, game([six(57)])).requests).toEqual([
    'The new config refuses a request for the dice set "vip".',
  ]);
  const staked = diffGames(game([six(57)], { multipliers: [1, 2] }), game([six(57)], { multipliers: [1, 50] }));
  expect(staked).toMatchObject({
    verdict: "changed",
    changes: [],
    requests: [expect.stringContaining("refuses the multiplier 2"), expect.stringContaining("50 is new")],
  });
});

test("configs that differ where no figure does are said to, with what was not compared", () => {
  const popup = (popupKey) =>
    game([six(57, { actions: [grant(57), { actionType: "show_popup", params: { popupKey } }] })]);
  const diff = diffGames(popup("win"), popup("yay"));
  expect(diff).toMatchObject({ verdict: "unmeasured", edits: ["rules[0].actions[1].params.popupKey"] });
  expect(makeDiffMarkdown(diff)).toMatch(/The configs differ, but no figure.*Not compared.*A change to popups/s);
  expect(diffGames(game([six(57)]), game([six(57, { priority: 0 })])).verdict).toBe("same");
});

test("amounts that move with the same mean, spread and top prize show", () => {
  const paying = (amounts) =>
    game([
      {
        ruleId: "r",
        actions: [grant({ type: "saturn:weighted_list", distribution: amounts.map((value) => ({ value })) })],
      },
    ]);
  expect(diffGames(paying([1, 5, 6, 9]), paying([2, 3, 7, 9])).changes).toMatchObject([
    { figure: "amount", key: "1 coins", before: 0.25, after: 0 },
  ]);
});

test("a limit does not pass in a case that was not compared", () => {
  const sets = (amount) => game([six(amount)], { diceSets: [die("main"), die("vip")] });
  expect(diffGames(sets(57), sets(58), { budget: 1 })).toMatchObject({
    breaches: [],
    notCompared: [expect.stringContaining('"dice set vip"')],
  });
  expect(messages(diffGames(sets(57), sets(58), { budget: 1, maxRtpChange: 0.05 }))).toEqual([
    'No limit is known to hold for "dice set vip".',
  ]);
  const limited = { budget: 1, maxRtpChange: 0.05, play: "random" };
  expect(diffGames(sets(57), sets(58), limited).breaches).toMatchObject([{ limit: "notCompared" }]);
});

test("a game that is too large is the same as itself, and otherwise refused on its side", () => {
  expect(diffGames(lucky(toTooLarge), lucky(toTooLarge), { maxRtpChange: 0 })).toMatchObject({
    verdict: "same",
    breaches: [],
  });
  expect(() => diffGames(lucky(toTooLarge), lucky())).toThrow(
    expect.objectContaining({ code: "too-large", config: "old" }),
  );
});

test("a roll that fails in any case is a breach, but not at a level below a table's first", () => {
  expect(messages(diffGames(game([six(57)]), game([six("57 / (player_level - 40)^2")])))).toEqual([
    expect.stringMatching(/^16\.67% of rolls fail in the new game \(level 40\)/),
  ]);
  const table = (n) => game([six("t_n(player_level)")], { tables: [{ tableId: "t", rows: [{ at: 1, n }] }] });
  expect(diffGames(table(57), table(58)).breaches).toEqual([]);
});
