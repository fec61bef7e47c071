import { describe, expect, it } from "vitest";
import { action, grant, matcher, thrown, viaJson } from "../../test/games";
import { always, configOf, goTo, hold, playerOf, RETHROWS, set } from "../../test/rounds";
import {
  choicesOf,
  choose,
  costOf,
  countersOf,
  endRound,
  loadGame,
  publicView,
  selectionsOf,
  stateProblems,
} from "../index";

function waiting(sections = RETHROWS, request = { multiplier: 2 }) {
  const player = playerOf(sections);
  return Object.assign(player, { first: player.roll(request, [5, 0, 3]) });
}

const withChoices = (choices, sections = {}) => ({
  diceSets: [set("three", 3)],
  rules: [always("begin", goTo("ask"))],
  phases: [{ phaseId: "ask", choices }],
  ...sections,
});

it("waits with what is open, and goes on under the request that began the round", () => {
  const player = waiting();
  const options = [
    { choiceId: "stand", select: false, cost: null },
    { choiceId: "rethrow", select: true, cost: { resource: "coins", amount: 4 } },
  ];
  const choice = { phaseId: "decide", faces: ["6", "1", "4"], options };
  expect(player.first).toMatchObject({ outcome: "choice", cost: { amount: 20 }, choice });
  expect(choicesOf(player.game, player.state)).toEqual(choice);
  expect(countersOf(player.game, player.state)).toEqual({ left: 2, secret: 1 });

  const again = player.choose({ choiceId: "rethrow", dice: [2, 0] }, [4]);
  expect(again).toMatchObject({
    rollSessionId: "roll-1",
    faces: ["6", "4"],
    cost: { amount: 4 },
    choice: { faces: ["6", "5", "4"] },
  });
  expect(publicView(again)).toMatchObject({
    counters: { left: 1 },
    steps: [{ choiceId: "rethrow" }, { phaseId: "throw" }],
  });
  expect(JSON.stringify(publicView(again))).not.toMatch(/secret|thrown|ruleId/);

  expect(player.choose({ choiceId: "rethrow" }, [0, 0, 1]).choice.options).toEqual([options[0]]);
  expect(player.choose("stand")).toMatchObject({
    outcome: "reward",
    rewards: { coins: 8 },
    cost: { amount: 0 },
    choice: null,
  });
  expect(player.state).toMatchObject({ revision: 4, rollCount: 1, counters: { secret: 1 }, round: null });
  expect(choicesOf(player.game, player.state)).toBeNull();
});

it("ends the round where no choice is open", () => {
  const { first } = waiting(withChoices([{ choiceId: "c", when: "number_sum > 17" }]));
  expect(first).toMatchObject({ outcome: "none", choice: null, state: { round: null } });
});

it("opens a selection if any passes, and shows its test and actions only those dice", () => {
  const pair = { choiceId: "ten", select: true, when: "number_sum == 10", actions: [grant("dice_count")] };
  const combo = { choiceId: "one", select: true, matcher: matcher("ExactCombo", { comboKey: "1" }) };
  const player = waiting(withChoices([pair, combo, { choiceId: "none", select: true, when: "number_sum == 3" }]));
  expect(player.first.choice.options.map(({ choiceId }) => choiceId)).toEqual(["ten", "one"]);
  expect(["ten", "one", "none"].map((id) => selectionsOf(player.game, player.state, id))).toEqual([
    [[0, 2]],
    [[1]],
    [],
  ]);
  expect(player.choose({ choiceId: "ten", dice: [0, 2] }).rewards).toEqual({ coins: 4 });
});

it("prices a selection by all the dice that show", () => {
  const choices = [{ choiceId: "c", select: true, cost: "number_sum", actions: [grant("number_sum")] }];
  const player = waiting(withChoices(choices, { cost: { resource: "gems", amount: 0 } }));
  expect(player.choose({ choiceId: "c", dice: [1] })).toMatchObject({
    cost: { resource: "gems", amount: 22 },
    rewards: { coins: 2 },
  });
});

it("keeps holds in the state between choices", () => {
  const player = waiting({
    ...withChoices([]),
    phases: [
      {
        phaseId: "ask",
        choices: [
          { choiceId: "keep", select: true, actions: [hold(), goTo("ask")] },
          { choiceId: "go", actions: [goTo("start")] },
        ],
      },
    ],
  });
  player.choose({ choiceId: "keep", dice: [2] });
  player.choose({ choiceId: "keep", dice: [0] });
  expect(player.state.round.held).toEqual([0, 2]);
  expect(player.choose("go", [1]).choice.faces).toEqual(["6", "2", "4"]);
});

it("selects among 16 dice, and no more", () => {
  const choices = [{ choiceId: "c", select: true, when: "number_sum < 0" }];
  const diceSets = [set("many", "player_level")];
  const player = playerOf(withChoices(choices, { diceSets }));
  const draws = (count) => Array.from({ length: count }, (_, place) => place % 6);
  expect(player.roll({ playerLevel: 16 }, draws(16)).outcome).toBe("none");
  expect(player.roll({ playerLevel: 17 }, draws(17)).error).toMatchObject({
    code: "limit",
    path: "phases[0].choices[0].select",
  });
});

it("selects among one die fewer each time that a choice's picks double", () => {
  const choices = [{ choiceId: "c", select: true, pick: { n: "1..2000" }, when: "n == number_sum" }];
  const player = playerOf(withChoices(choices, { diceSets: [set("many", "player_level")] }));
  expect(player.roll({ playerLevel: 6 }, [0, 0, 0, 0, 0, 0]).error?.message).toContain("among 5 dice at most");
  expect(player.roll({ playerLevel: 5 }, [0, 0, 0, 0, 0]).choice.options[0].picks).toHaveLength(5);
  expect(() => playerOf(withChoices(choices, { diceSets: [set("many", 6)] }))).toThrow("in two choices");
});

it("keeps an extension from drawing in a choice's test", () => {
  const extensions = { matchers: [{ type: "Coin", compile: () => (roll) => roll.random.int(2) === 0 }] };
  const player = playerOf(withChoices([{ choiceId: "c", matcher: matcher("Coin") }]), { extensions });
  expect(player.roll([0, 0, 0, 0]).error.code).toBe("missing-random");
});

describe("a call that is refused pays nothing and leaves the state", () => {
  it.each([
    [{ choiceId: "stnad" }, "choice.choiceId", /Did you mean "stand"/],
    [{ choiceId: "stand", dice: [0] }, "choice.dice", /takes no dice/],
    [{ choiceId: "rethrow", dice: [0, 0] }, "choice.dice[1]", /twice/],
    [{ choiceId: "rethrow", dice: [3] }, "choice.dice[0]", /no die at 3/],
    [{ choiceId: "rethrow", dice: [-1] }, "choice.dice[0]", /no die at -1/],
    [{ choiceId: "rethrow", dice: [0.5] }, "choice.dice[0]", /whole number/],
    [{ choiceId: "rethrow", dice: [Number.NaN] }, "choice.dice[0]", /whole number/],
    [{ choiceId: "rethrow", dice: "0" }, "choice.dice", /list/],
    [{ choiceId: "rethrow", dice: [0, 1, 2] }, "choice.dice", /cannot be made/],
    [{ choiceId: "rethrow", held: [0] }, "choice.held", /Unknown field/],
    [{}, "choice.choiceId", /text/],
    [7, "choice", /object/],
  ])("with the answer %j", (answer, path, message) => {
    expect(waiting().choose(answer, [0, 0, 0]).error).toEqual({
      code: "bad-choice",
      path,
      message: expect.stringMatching(message),
    });
  });

  it("with a closed choice", () => {
    const player = waiting(
      withChoices([{ choiceId: "a" }, { choiceId: "b", when: "number_sum > 17", actions: [grant(9)] }]),
    );
    expect(player.choose("b").error).toMatchObject({ code: "bad-choice", message: 'The choice "b" is closed.' });
  });

  it("out of turn", () => {
    const player = waiting();
    expect(player.roll([0, 0, 0]).error.code).toBe("choice-pending");
    expect(thrown(() => costOf(player.game, player.state, {})).code).toBe("choice-pending");
    player.choose("stand");
    expect(player.choose("stand").error.code).toBe("no-pending-choice");
    expect(endRound(player.game, player.state).error.code).toBe("no-pending-choice");
  });

  it.each([
    [{ faces: "614" }, "faces"],
    [{ faces: [6, 1, 4] }, "faces[0]"],
    [{ held: [3] }, "held[0]"],
    [{ boost: null }, "boost"],
    [{ counters: { left: 0.5 } }, "counters.left"],
    [{ request: { multiplier: -1 } }, "request"],
    [{ request: undefined }, "request"],
    [{ phaseId: undefined }, "phaseId"],
    [{ drawn: { three: { 6: -1 } } }, 'drawn.three["6"]'],
  ])("with the damage %j to the round", (damage, path) => {
    const player = waiting();
    player.state = viaJson({ ...player.state, round: { ...player.state.round, ...damage } });
    expect(stateProblems(player.state)[0]).toMatchObject({ code: "bad-state", path: `state.round.${path}` });
    expect(player.choose("stand").error.code).toBe("bad-state");
    expect(thrown(() => choicesOf(player.game, player.state)).code).toBe("bad-state");
  });

  it.each([
    ["phase", { rules: [], phases: [] }],
    ["choices", { phases: [{ phaseId: "decide", rules: [] }] }],
    [
      "set",
      withChoices([{ choiceId: "stand" }], {
        diceSets: [set("other", 3)],
        rules: [],
        phases: [{ phaseId: "decide", choices: [{ choiceId: "stand" }] }],
      }),
    ],
    ["face", { diceSets: [set("three", 3, [1, 2, 3])] }],
  ])("if the config has lost the round's %s; endRound is the way out", (_, edits) => {
    const { state } = waiting();
    const game = loadGame(configOf({ ...RETHROWS, ...edits }));
    expect(choose(game, state, { choiceId: "stand" })).toMatchObject({ error: { code: "round-lost" }, state });
    expect(endRound(game, state)).toEqual({ rewards: {}, state: { ...state, revision: 2, round: null } });
  });
});

it("finishes a round at a stake that the config has since dropped", () => {
  const { state } = waiting({ ...RETHROWS, multipliers: [2, 5] }, {});
  const game = loadGame(configOf({ ...RETHROWS, multipliers: [1, 5] }));
  expect(choose(game, state, { choiceId: "stand" }).rewards).toEqual({ coins: 22 });
});

it("gives a choice's popups", () => {
  const player = waiting(withChoices([{ choiceId: "c", actions: [action("show_popup", { popupKey: "hi" })] }]));
  expect(player.choose("c").popups).toEqual([{ popupKey: "hi", params: {} }]);
});

it("loses a round whose set now has another number of dice", () => {
  const { state } = waiting();
  const game = loadGame(configOf({ ...RETHROWS, diceSets: [set("three", 2)] }));
  expect(choose(game, state, { choiceId: "stand" })).toMatchObject({ error: { code: "round-lost" }, state });
});

it("refuses a state that has both a waiting round and a pending mode, whose payout would be lost", () => {
  const { game, state } = waiting();
  const pendingMode = { rollSessionId: "r", targetKey: "t", modeKey: "m", multiplier: 1, boost: 1, payout: {} };
  const { error } = choose(game, { ...state, pendingMode }, { choiceId: "stand" });
  expect(error).toMatchObject({ code: "bad-state", path: "state.round" });
});
