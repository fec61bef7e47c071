import { describe, expect, it } from "vitest";
import { action, grant, matcher, uniformInt } from "../../test/games";
import { addCounter, always, CRAPS, goTo, hold, playerOf, ruleWhen, set, setCounter } from "../../test/rounds";
import { explainSteps, publicView, resolveFaces, roll } from "../index";

const boost = (amount) => action("add_multiplier", { amount });
const enter = (targetKey) => action("enter_mode", { targetKey });
const phase = (phaseId, rules, diceSetId?) => ({ phaseId, diceSetId, rules });

describe("a round", () => {
  it("goes from step to step for one cost, and tells each", () => {
    const player = playerOf(CRAPS);
    const result = player.roll({ multiplier: 3 }, [1, 2, 0, 0, 3, 0]);
    expect(result).toMatchObject({
      outcome: "reward",
      faces: ["2", "3"],
      matchedRules: [{ ruleId: "set_point", matcherType: "Condition" }],
      rewards: { coins: 6 },
      cost: { resource: "coins", amount: 3 },
      choice: null,
      state: { revision: 1, rollCount: 1, counters: {} },
    });
    expect(
      result.steps.map(({ phaseId, faces, matchedRules, rewards }) => [
        phaseId,
        faces.join(),
        matchedRules[0].ruleId,
        rewards,
      ]),
    ).toEqual([
      ["start", "2,3", "set_point", {}],
      ["point", "1,1", "again", {}],
      ["point", "4,1", "made", { coins: 6 }],
    ]);
    expect(publicView(result).counters).toEqual({ point: 5 });
    expect(result.trace.steps).toMatchObject([
      { thrownSetId: "pair", counterChanges: [{ name: "point", from: 0, to: 5 }], nextPhaseId: "point" },
      { matchedRuleId: "again", counterChanges: [] },
      { rewardSettlement: [{ base: 2, multiplier: 3, paid: 6 }], nextPhaseId: null },
    ]);
    expect(explainSteps(player.game, result)[1].map(({ reason }) => reason)).toEqual([
      "It needs number_sum == counter_point; the dice are 1, 1; number_sum is 2; counter_point is 5.",
      "It needs number_sum != 7; the dice are 1, 1; number_sum is 2.",
    ]);
  });

  it("ends where no rule of a phase matches, whatever onNoMatch says", () => {
    expect(playerOf({ ...CRAPS, onNoMatch: "error" }).roll([1, 2, 2, 3]).outcome).toBe("none");
  });

  it("shows the last dice to a phase that throws none", () => {
    const phases = [phase("land", [ruleWhen("high", "number_sum > 4", grant("number_sum"))])];
    expect(playerOf({ rules: [always("move", goTo("land"))], phases }).roll([4]).steps[1]).toMatchObject({
      faces: ["5"],
      rewards: { coins: 5 },
    });
  });

  it("settles each step by itself, and runs only its first branch", () => {
    const rules = [always("a", grant(1.5), boost(0.5), goTo("next"), goTo("start"))];
    const result = playerOf({ rules, phases: [phase("next", [always("b", grant(1.5))])] }).roll([0]);
    expect(result.rewards).toEqual({ coins: 2 + 1 });
    expect(result.trace.executedActions.map(({ status }) => status)).toEqual(["done", "done", "done", "skipped"]);
  });

  it("may go to the start again, which costs nothing and is no first step", () => {
    const rules = [ruleWhen("six", "number_sum == 6", grant(6), goTo("start"))];
    const player = playerOf({
      rules,
      onNoMatch: "reward",
      cost: { resource: "coins", amount: 4 },
      counters: [{ name: "n", max: 9 }],
    });
    const result = player.roll([5, 5, 0]);
    expect(result).toMatchObject({ rewards: { coins: 13 }, cost: { amount: 4 }, state: { counters: { n: 1 } } });
    expect(result.trace.steps).toHaveLength(3);
  });

  it("needs its matcher and its when both, and asks the matcher first", () => {
    const rule = {
      ruleId: "r",
      matcher: matcher("ContainsFace", { faceKey: 6 }),
      when: { type: "saturn:chance", chance: 0.5 },
    };
    const player = playerOf({ rules: [rule] });
    expect([[0], [5, 9], [5, 0]].map((draws) => player.roll(draws).matchedRules.length)).toEqual([0, 0, 1]);
  });

  it("begins only with the first set, or one that no phase throws", () => {
    const player = playerOf({
      diceSets: [set("a", 1), set("b", 2), set("c", 3)],
      phases: [phase("p", [], "a"), phase("q", [], "b")],
    });
    expect(player.roll({ diceSetId: "a" }, [0]).error).toBeNull();
    expect(player.roll({ diceSetId: "c" }, [0, 0, 0]).error).toBeNull();
    expect(player.roll({ diceSetId: "b" }).error).toMatchObject({ code: "unknown-dice-set", message: /phase/ });
  });

  it.each([
    [100_000, null],
    [100_001, { code: "limit", path: "phases[0]" }],
  ])("of %d steps gives the error %j", (steps, error) => {
    const rules = [ruleWhen("on", `counter_n < ${steps - 2}`, addCounter("n"), goTo("loop"))];
    const { game, state } = playerOf({
      counters: [{ name: "n", max: 1e6 }],
      rules: [always("in", grant(1), goTo("loop"))],
      phases: [phase("loop", rules)],
    });
    const result = resolveFaces(game, state, {}, [1]);
    expect(result).toMatchObject(error ? { error, rewards: {}, state } : { error, rewards: { coins: 1 } });
  });

  it("without end stops before its dice fill the memory", () => {
    const { game, state } = playerOf({ diceSets: [set("many", 1000)], rules: [always("on", goTo("start"))] });
    expect(roll(game, state, {}, { int: () => 0 }).error).toMatchObject({ code: "limit", message: /5000000 dice/ });
  });

  it("pays nothing if a later step fails, and its trace shows how far it got", () => {
    const phases = [phase("next", [always("b", grant("1 / (number_sum - 1)"))])];
    const { error, trace } = playerOf({ rules: [always("a", grant(5), goTo("next"))], phases }).roll([0]);
    expect(error).toMatchObject({ code: "division-by-zero", path: "phases[0].rules[0].actions[0].params.amount" });
    expect(trace.steps).toMatchObject([{ rewardSettlement: [] }, { executedActions: [{ status: "failed" }] }]);
  });

  it("pays the same dice anew by each call's multiplier and level, whatever became of earlier results", () => {
    const rules = [ruleWhen("level", "number_sum == 1", grant("player_level")), always("sum", grant("number_sum"))];
    const { game, state } = playerOf({ rules });
    const paid = [2, 1].flatMap((face) =>
      [1, 1, 3, 3, 1].map((multiplier, playerLevel) => {
        const { rewards } = resolveFaces(game, state, { multiplier, playerLevel }, [face]);
        return rewards.coins++;
      }),
    );
    expect(paid).toEqual([2, 2, 6, 6, 2, 0, 1, 6, 9, 4]);
  });

  it("fails if its steps together pay more than 2^53 − 1", () => {
    const phases = [phase("next", [always("b", grant(2 ** 52))])];
    expect(playerOf({ rules: [always("a", grant(2 ** 52), goTo("next"))], phases }).roll([0]).error.code).toBe(
      "bad-amount",
    );
  });

  it("runs an extension's matchers and actions in every phase", () => {
    const extensions = {
      matchers: [{ type: "Even", compile: () => (roll) => roll.facts().numberSum % 2 === 0 }],
      actions: [
        { type: "echo", compile: () => (roll) => roll.grant("gems", roll.counter("n") * roll.facts().numberSum) },
      ],
    };
    const even = { matcher: matcher("Even"), actions: [action("echo"), goTo("ask")] };
    const phases = [
      phase("next", [{ ruleId: "b", ...even }], "die"),
      { phaseId: "ask", choices: [{ choiceId: "c", ...even }] },
    ];
    const counters = [{ name: "n", max: 9 }];
    const player = playerOf(
      { counters, rules: [always("a", setCounter("n", 3), goTo("next"))], phases },
      { extensions },
    );
    expect(player.roll([0, 3]).rewards).toEqual({ gems: 12 });
    expect(player.choose("c").rewards).toEqual({ gems: 12 });
  });
});

describe("holds", () => {
  const diceSets = [set("main", "counter_dice"), set("other", 1)];
  const counters = [{ name: "dice", start: 3, max: 9, scope: "round", countOn: {} }];
  const playerWith = (actions, ...phases) => playerOf({ diceSets, counters, rules: [always("a", ...actions)], phases });

  it("add up, keep their places and draw nothing, for one throw", () => {
    const player = playerWith(
      [hold([6]), goTo("more")],
      phase("more", [always("b", hold([1]), goTo("again"))]),
      phase("again", [always("c", goTo("last"))], "main"),
      phase("last", [], "main"),
    );
    expect(player.roll([5, 2, 0, 3, 1, 1, 1]).steps.map(({ faces }) => faces.join(""))).toEqual([
      "631",
      "631",
      "641",
      "222",
    ]);
  });

  it("are lost to a throw of another set", () => {
    const player = playerWith(
      [hold(), goTo("side")],
      phase("side", [always("b", goTo("back"))], "other"),
      phase("back", [], "main"),
    );
    expect(player.roll([5, 5, 5, 1, 0, 0, 0]).steps[2].faces).toEqual(["1", "1", "1"]);
  });

  it.each([
    [2, [], "65"],
    [4, [0], "6541"],
    [0, [], ""],
  ])("with %d dice next, leave %j to draw", (count, draws, faces) => {
    const player = playerWith([hold(), setCounter("dice", count), goTo("again")], phase("again", [], "main"));
    expect(player.roll([5, 4, 3, ...draws]).steps[1].faces.join("")).toBe(faces);
  });
});

describe("a played mode", () => {
  const targets = [
    { targetKey: "one", modes: [{ modeKey: "first", phaseId: "p1" }] },
    { targetKey: "two", modes: [{ modeKey: "second", phaseId: "p2" }] },
    { targetKey: "paid", modes: [{ modeKey: "third", payout: { coins: 100 } }] },
  ];
  const playerWith = (first, second) =>
    playerOf({
      targets,
      rules: [ruleWhen("in", "number_sum == 6", boost(1), enter("one")), always("plain", grant(10))],
      phases: [phase("p1", [always("b", ...first)]), phase("p2", [always("c", ...second)])],
    });

  it("is never pending, and is boosted by the step that started it", () => {
    const result = playerWith([grant(10), boost(0.5), goTo("p2")], [grant(10)]).roll({ multiplier: 2 }, [5]);
    expect(result).toMatchObject({ outcome: "reward", mode: null, state: { pendingMode: null } });
    expect(result.steps.map(({ modeKey, rewards }) => [modeKey, rewards.coins])).toEqual([
      ["first", undefined],
      [null, 50],
      [null, 40],
    ]);
  });

  it("adds a further mode's multipliers, and hands them to a payout, which ends the round", () => {
    const result = playerWith([boost(2), enter("two")], [grant(10), enter("paid"), goTo("p1")]).roll([5]);
    expect(result).toMatchObject({
      outcome: "mode",
      rewards: { coins: 40 },
      mode: { boost: 4, payout: { coins: 400 } },
    });
    expect(result.steps).toHaveLength(3);
  });

  it("loses its boost at the start", () => {
    expect(playerWith([goTo("start")], []).roll([5, 0]).rewards).toEqual({ coins: 10 });
  });

  it("starts a cooldown at once, which then counts rounds", () => {
    const lucky = action("trigger_lucky_dice");
    const player = playerOf({
      diceSets: [set("die", 1), set("lucky", 1, ["a", "b"], { setType: "Lucky" })],
      luckyCandidates: [
        { resultKey: "a", targetKey: "a", cooldownRule: { rolls: 1 } },
        { resultKey: "b", targetKey: "b" },
      ],
      targets: [
        { targetKey: "a", modes: [{ modeKey: "a", phaseId: "ask" }] },
        { targetKey: "b", modes: [{ modeKey: "b", phaseId: "end" }] },
      ],
      rules: [always("r", lucky)],
      phases: [{ phaseId: "ask", choices: [{ choiceId: "spin", actions: [lucky] }] }, phase("end", [])],
    });
    const pools = [player.roll([0, 0]), player.choose("spin", [0]), player.roll([0, 0]), player.roll([0, 1])];
    expect(pools.map(({ trace }) => trace.luckyDiceFilteredCandidates.join())).toEqual(["a,b", "b", "b", "a,b"]);
  });
});

describe("a table", () => {
  const tables = [
    {
      tableId: "level",
      rows: [
        { at: 20, coins: 45, xp: 2 },
        { AT: 1, coins: 10, xp: 1 },
      ],
    },
  ];
  const player = playerOf({
    tables,
    rules: [always("r", grant("2level_coins(player_level * 0.1 * 10) + level_xp(20)"))],
  });

  it.each([
    [1, 22],
    [19.9, 22],
    [20, 92],
    [1e9, 92],
  ])("at level %d pays %d", (playerLevel, coins) => {
    expect(player.roll({ playerLevel }, [0]).rewards).toEqual({ coins });
  });

  it("fails below its first row, and names the formula", () => {
    expect(player.roll({ playerLevel: 0 }, [0]).error).toMatchObject({
      code: "no-row",
      path: "rules[0].actions[0].params.amount",
    });
  });
});

it.each([
  ["highest_1", 6],
  ["highest_3", 2],
  ["highest_5", 0],
  ["lowest_1", -1],
  ["lowest_2", 2],
  ["lowest_5", 0],
  ["sum_highest_2", 8],
  ["sum_highest_9", 9],
  ["sum_lowest_3", 3],
])("%s of 2, clover, 6, −1, 2 is %d", (variable, value) => {
  const player = playerOf({
    diceSets: [set("d", 5, [-1, 2, 6, "clover"])],
    rules: [always("r", grant(`${variable} + 10`))],
  });
  expect(player.roll([1, 3, 2, 0, 1]).rewards.coins).toBe(value + 10);
});

it("grants each die's reward, in the order of the dice", () => {
  const faces = [
    { key: "gem", reward: {} },
    { key: "bag", reward: { resource: "coins", amount: uniformInt(1, 9) } },
    "dud",
  ];
  const player = playerOf({ diceSets: [set("loot", 5, faces)], rules: [always("r", action("grant_faces"))] });
  expect(
    player
      .roll({ multiplier: 2 }, [1, 0, 2, 0, 1, 8, 1])
      .trace.grants.map(({ resource, amount }) => `${amount} ${resource}`),
  ).toEqual(["9 coins", "1 gem", "1 gem", "2 coins"]);
});
