import { initialState, loadGame, roll } from "@dice/core";
import { seededRandom } from "@dice/random";
import { expect, test } from "vitest";
import { expectRoll, explainVerdict, parseSuite, runSuite, uncoveredChoices, uncoveredRules } from "./";

const act = (actionType, params = {}) => ({ actionType, params });
const goTo = (phaseId) => act("go_to", { phaseId });
const grow = [act("add_counter", { name: "pot", amount: "number_sum" }), goTo("decide")];

// Two dice grow a pot until a 1 shows. Banking also draws a card from a deck.
const game = loadGame({
  cost: { resource: "coins", amount: 10 },
  multipliers: [1, 5],
  onNoMatch: "none",
  diceSets: [
    { diceSetId: "pair", diceCount: 2, faces: [1, 2, { key: 3, weight: 2.5 }, 4, 5, 6] },
    {
      diceSetId: "deck",
      diceCount: 1,
      collect: true,
      faces: [
        { key: "ace", stock: 1 },
        { key: "jack", stock: 3 },
      ],
    },
  ],
  counters: [
    { name: "pot", max: 99, scope: "round" },
    { name: "played", max: 9, perStake: true },
  ],
  rules: [{ ruleId: "first", when: "count_1 == 0", actions: grow }],
  phases: [
    {
      phaseId: "decide",
      choices: [
        {
          choiceId: "bank",
          when: "counter_pot >= 8",
          actions: [act("grant_reward", { amount: "counter_pot" }), goTo("card")],
        },
        { choiceId: "push", select: true, cost: 2, actions: [act("hold_dice"), goTo("throw")] },
      ],
    },
    { phaseId: "throw", diceSetId: "pair", rules: [{ ruleId: "safe", when: "count_1 == 0", actions: grow }] },
    {
      phaseId: "card",
      diceSetId: "deck",
      rules: [{ ruleId: "new_card", when: "new_count == 1", actions: [act("grant_reward", { resource: "stars" })] }],
    },
  ],
});

const keepFirst = { choiceId: "push", dice: [0] };
const waiting = { round: { phaseId: "decide", faces: [6, 2] }, counters: { pot: 20 } };

test.each([
  {
    faces: [4, 2],
    choices: [keepFirst, "push", "bank"],
    throws: [[3], [5, 6], ["jack"]],
    request: { multiplier: 5 },
    state: { counters: { played: 3 } },
    expect: {
      outcome: "reward",
      rules: ["first", "safe", "safe", "new_card"],
      phases: ["start", "decide", "throw", "decide", "throw", "decide", "card"],
      rewards: { coins: 120, stars: 5 },
      cost: 70,
      counters: { pot: 24, played: 4 },
      left: { deck: 3 },
      options: [],
    },
  },
  { throws: [[4, 4]], expect: { outcome: "choice", faces: [4, 4], options: ["push", "bank"] } },
  { faces: [4, 2], choices: [keepFirst], throws: [[4, 6]], expect: { counters: { pot: 16 } } },
  { faces: [4, 2], choices: [keepFirst], draws: [0], expect: { outcome: "none", rules: ["first"], cost: 12 } },
  { faces: [2, 2], choices: ["bank"], expect: { error: "bad-choice", counters: { pot: 4 } } },
  { state: waiting, expect: { options: ["bank", "push"], counters: { pot: 20 }, faces: [6, 2] } },
  {
    state: { ...waiting, collected: { deck: ["ace"] }, drawn: { deck: { jack: 2 } } },
    choices: ["bank"],
    throws: [["ace"]],
    expect: { outcome: "reward", rule: false, rewards: { coins: 20 }, cost: 0, left: { deck: 1 } },
  },
  { state: { round: null, stakes: { played: { 5: 7 } } }, faces: [1, 1], expect: { counters: { played: 1 } } },
  { state: waiting, faces: [2, 2], expect: { error: "choice-pending" } },
])("a round passes: %j", (one) => {
  expect(runSuite(game, parseSuite({ cases: [one] })).flatMap(explainVerdict)).toEqual([]);
});

test("a case starts from a state that the engine stored", () => {
  const { state } = roll(game, initialState(game), { multiplier: 5 }, seededRandom(2));
  const pot = state.round.counters.pot + 4;
  expectRoll(game, { state, choices: ["push"], throws: [[2, 2]], expect: { cost: 10, counters: { pot, played: 1 } } });
});

test.each([
  [
    {
      choices: ["push", "push"],
      throws: [
        [2, 2],
        [1, 6],
      ],
      expect: { rules: ["first", "safe", "safe"] },
    },
    "Step 5 (throw): safe lost. It needs count_1 == 0; the dice are 1, 6; count_1 is 1.",
  ],
  [{ choices: ["push"], throws: [[2, 2]], expect: { rules: ["first"] } }, "Step 3 (throw): safe won."],
  [{ expect: { rules: ["first", "new_card"] } }, "new_card was not tried: it is a rule of the phase card"],
  [
    { choices: ["push"], throws: [[2, 2]], expect: { cost: 1 } },
    "  Step 2 (decide): chose push\n  Step 3 (throw): 2, 2; safe",
  ],
  [{ expect: { options: ["bank", "push"] } }, "bank needs counter_pot >= 8."],
  [{ choices: ["bank"] }, 'Step 2 (decide) failed at choice.choiceId: The choice "bank" is closed.\nbank needs'],
  [{ choices: ["bnak"] }, 'Did you mean "bank"?'],
  [{ choices: ["push"] }, 'It is for a die of "pair": name its faces in throws.'],
  [{ choices: ["push"], throws: [[2, 7]] }, 'In throws[0]: Unknown face "7"'],
  [{ choices: [keepFirst], throws: [[2, 2, 2]] }, 'throws[0] has 3 faces, and "pair" throws 1, or 2 with those held.'],
  [{ choices: [keepFirst], throws: [[2, 2]] }, 'throws[0] has "2" at 0, where "4" is held.'],
  [{ throws: [[2, 2]] }, "used only 0 of the 1 throws"],
  [{ choices: ["push", "bank"], throws: [[1, 1]] }, "used only 1 of the 2 choices"],
  [
    { faces: [6, 6], state: { drawn: { deck: { ace: 1 } } }, choices: ["bank"], throws: [["ace"]] },
    '"ace" cannot come',
  ],
  [{ state: { counters: { pot: 3 } } }, '"pot" starts afresh with each round'],
  [{ state: { drawn: { deck: { jak: 1 } } } }, 'Did you mean "jack"?'],
  [{ state: { collected: { pair: [1] } } }, 'Unknown collection "pair"'],
  [{ faces: null, state: { round: { phaseId: "throw" } } }, 'It has no choices at "throw"'],
  [{ expect: { left: { dek: 4 } } }, "left.dek: expected 4, got none"],
  [{ expect: { left: { dek: 4 } } }, 'Did you mean "deck"?'],
  [{ expect: { counters: { pto: 4 } } }, 'Did you mean "pot"?'],
  [{ faces: null, state: { round: { phaseId: "Decide" } }, expect: { outcome: "error" } }, 'Did you mean "decide"?'],
])("a failing round says why: %j", (one, reason) => {
  const [verdict] = runSuite(game, parseSuite({ cases: [{ faces: [4, 2], expect: { mode: false }, ...one }] }));
  expect(verdict.passed).toBe(false);
  expect(explainVerdict(verdict).join("\n")).toContain(reason);
});

test("a counter that is written in both ways is refused, since only one value would be checked", () => {
  expect(() => parseSuite({ cases: [{ expect: { counters: { "used(3)": 1, used_3: 0 } } }] })).toThrow("twice");
});

test("what no case covers includes the phases' rules and the choices; a refused choice is not made", () => {
  const cases = [
    { faces: [2, 2], choices: ["push"], throws: [[2, 2]], expect: { cost: 12 } },
    { faces: [2, 2], choices: ["bank"], expect: { error: "bad-choice" } },
  ];
  const verdicts = runSuite(game, parseSuite({ cases }));
  expect(uncoveredRules(game, verdicts)).toEqual(["new_card"]);
  expect(uncoveredChoices(game, verdicts)).toEqual(["bank"]);
});
