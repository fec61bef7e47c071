import { describe, expect, it } from "vitest";
import { action, grant, problemsOf, thrown, uniformInt, viaJson } from "../../test/games";
import { addCounter, always, configOf, goTo, hold, ruleWhen, set, setCounter } from "../../test/rounds";
import { loadGame } from "../index";

const SOUND = configOf({
  cost: { resource: "coins", amount: 1 },
  multipliers: [1, 2],
  diceSets: [
    set("pair", 2),
    set("box", 1, [
      { key: "gem", stock: 1, reward: {} },
      { key: "herb", stock: 3 },
    ]),
    { diceSetId: "lucky", setType: "Lucky", faces: ["free"] },
  ],
  counters: [
    { name: "point", max: 9 },
    { name: "wins", max: 9, countOn: { ruleIds: ["opened"] } },
  ],
  tables: [{ tableId: "level", rows: [1, 5].map((at) => ({ at, coins: at })) }],
  rules: [always("begin", setCounter("point", "level_coins(number_sum)"), goTo("decide"))],
  phases: [
    { phaseId: "decide", choices: [{ choiceId: "keep", select: true, cost: 1, actions: [hold([6]), goTo("open")] }] },
    {
      phaseId: "open",
      diceSetId: "box",
      rules: [
        ruleWhen(
          "opened",
          "left_box_gem > counter_point",
          action("grant_faces"),
          action("refill", { diceSetId: "box" }),
        ),
      ],
    },
  ],
  luckyCandidates: [{ resultKey: "free", targetKey: "free" }],
  targets: [{ targetKey: "free", modes: [{ modeKey: "spins", phaseId: "open" }] }],
});

/** The sound config, with a value at each dotted path. */
function edited(edits) {
  const config = viaJson(SOUND);
  for (const [path, value] of Object.entries(edits)) {
    const keys = path.split(".");
    const field = keys.pop();
    keys.reduce((node, key) => node[key], config)[field] = value;
  }
  return viaJson(config);
}

const [BEGIN, KEEP, OPENED] = ["rules.0", "phases.0.choices.0", "phases.1.rules.0"];
const [GEM, HERB] = ["diceSets.1.faces.0", "diceSets.1.faces.1"];
const gems = (stock) => [{ key: "gem", stock, reward: {} }];

it("the sound config loads", () => {
  expect(loadGame(SOUND).config.phases).toHaveLength(2);
});

describe("one mistake is one problem, with its place and cause", () => {
  it.each([
    [{ [`${BEGIN}.actions.1`]: goTo("decid") }, "unknown-phase rules[0].actions[1].params.phaseId", 'mean "decide"'],
    [{ "targets.0.modes.0.phaseId": "opne" }, "unknown-phase targets[0].modes[0].phaseId", 'mean "open"'],
    [
      { [`${KEEP}.actions.0`]: addCounter("pont") },
      "unknown-counter phases[0].choices[0].actions[0].params.name",
      'mean "point"',
    ],
    [{ [`${KEEP}.when`]: "counter_pont > 1" }, "unknown-variable phases[0].choices[0].when", 'mean "counter_point"'],
    [
      { [`${BEGIN}.actions.0`]: grant("level_coin(1)") },
      "unknown-variable rules[0].actions[0].params.amount",
      'mean "level_coins"',
    ],
    [{ [`${OPENED}.when`]: "left_box_gems > 0" }, "unknown-variable phases[1].rules[0].when", 'mean "left_box_gem"'],
    [{ [`${OPENED}.when`]: "owned_box > 0" }, "unknown-variable phases[1].rules[0].when", "owned_box"],
    [{ [`${OPENED}.when`]: "highest_0 > 0" }, "unknown-variable phases[1].rules[0].when", 'mean "highest_1"'],
    [{ "phases.1.diceSetId": "bos" }, "unknown-dice-set phases[1].diceSetId", 'mean "box"'],
    [{ "phases.1.diceSetId": "lucky" }, "unknown-dice-set phases[1].diceSetId", "Normal"],
    [
      { [`${OPENED}.actions.1.params.diceSetId`]: "bos" },
      "unknown-dice-set phases[1].rules[0].actions[1].params.diceSetId",
      'mean "box"',
    ],
    [
      { [`${OPENED}.actions.1.params.diceSetId`]: "pair" },
      "no-stock phases[1].rules[0].actions[1].params.diceSetId",
      "no stock",
    ],
    [
      { [`${KEEP}.actions.0`]: hold(["herbs"]) },
      "unknown-face phases[0].choices[0].actions[0].params.faceKeys[0]",
      'mean "herb"',
    ],
    [{ [`${GEM}.reward`]: undefined }, "no-face-reward phases[1].rules[0].actions[0].params", "never pay"],
    [{ "counters.1.countOn.ruleIds": ["opend"] }, "unknown-rule counters[1].countOn.ruleIds[0]", 'mean "opened"'],
    [
      { "counters.1.resetOn": { resultKeys: ["fre"] } },
      "unknown-result counters[1].resetOn.resultKeys[0]",
      'mean "free"',
    ],

    [{ "phases.2": { phaseId: "open", rules: [] } }, "repeated-id phases[2].phaseId", "twice"],
    [{ "phases.2": { phaseId: "start", rules: [] } }, "bad-value phases[2].phaseId", "first step"],
    [{ "phases.2": { phaseId: "x", rules: [always("begin")] } }, "repeated-id phases[2].rules[0].ruleId", "twice"],
    [
      { "phases.2": { phaseId: "x", choices: [{ choiceId: "keep" }] } },
      "repeated-id phases[2].choices[0].choiceId",
      "twice",
    ],
    [{ "phases.2": { phaseId: "x" } }, "missing-field phases[2].rules", '"rules" or "choices"'],
    [{ "phases.0.rules": [] }, "bad-value phases[0].choices", "not both"],
    [{ "phases.0.diceSetId": "pair" }, "bad-value phases[0].diceSetId", "throws nothing"],
    [{ cost: undefined }, "bad-value phases[0].choices[0].cost", "it has none"],
    [{ [`${KEEP}.cost`]: 0.5 }, "bad-value phases[0].choices[0].cost", "whole"],
    [{ [`${KEEP}.cost`]: uniformInt(1, 2) }, "bad-value phases[0].choices[0].cost", "cannot draw"],
    [{ [`${KEEP}.when`]: { type: "saturn:chance", chance: 0.5 } }, "bad-value phases[0].choices[0]", "cannot draw"],
    [{ "diceSets.0.diceCount": 17, "diceSets.1.diceCount": 17 }, "limit phases[0].choices[0].select", "16 dice"],
    [{ "targets.0.modes.0.payout": { coins: 1 } }, "bad-value targets[0].modes[0].payout", "not both"],

    [{ "counters.0.min": 10 }, "bad-value counters[0].max", "its min"],
    [{ "counters.0.start": 10 }, "bad-value counters[0].start", "outside 0 to 9"],
    [{ "counters.0.min": -(2 ** 53) + 1 }, "limit counters[0].max", "2^53"],
    [{ "counters.0.scope": "round", "counters.0.perStake": true }, "bad-value counters[0].perStake", "one stake"],
    [{ "counters.2": { name: "point", max: 1 } }, "repeated-id counters[2].name", "twice"],
    [{ multipliers: [1, 2, 1] }, "repeated-id multipliers[2]", "twice"],
    [{ multipliers: [0] }, "bad-value multipliers[0]", "at least 1"],

    [{ "diceSets.0.diceCount": "number_sum" }, "bad-value diceSets[0].diceCount", "before the roll"],
    [{ "diceSets.0.diceCount": 1001 }, "bad-value diceSets[0].diceCount", "0 to 1000"],
    [{ "diceSets.0.diceCount": undefined }, "missing-field diceSets[0].diceCount", "diceCount"],
    [{ "diceSets.0.dice": [[6]] }, "bad-value diceSets[0].dice", "either"],
    [{ "diceSets.0.refill": "round" }, "bad-value diceSets[0].refill", "nothing to refill"],
    [{ "diceSets.0.faces": Array.from({ length: 10_001 }, (_, n) => n) }, "limit diceSets[0]", "10001 faces"],
    [{ "diceSets.0.faces.0": "a_b" }, "bad-value diceSets[0].faces[0]", '"_"'],
    [
      { "diceSets.0.faces": [6, ...[1, 2].map((numberValue) => ({ key: "a", numberValue }))] },
      "bad-value diceSets[0].faces[2]",
      "two numbers",
    ],
    [{ [`${GEM}.weight`]: uniformInt(1, 2) }, "bad-value diceSets[1].faces[0].weight", "before the roll"],
    [{ [`${GEM}.weight`]: "new_count" }, "bad-value diceSets[1].faces[0].weight", "before the roll"],
    [{ [`${GEM}.weight`]: -1 }, "bad-value diceSets[1].faces[0].weight", "at least 0"],
    [{ [`${GEM}.weight`]: 1e-13 }, "bad-weight diceSets[1].faces[0].weight", "too small"],
    [{ [`${HERB}.stock`]: undefined }, "bad-value diceSets[1].faces[1]", "every face a stock"],
    [{ [`${GEM}.stock`]: 0, [`${HERB}.stock`]: 0 }, "bad-value diceSets[1]", "nothing to draw"],
    [{ [HERB]: { key: "gem", stock: 1, weight: 2 } }, "bad-value diceSets[1].faces[1]", "another weight"],
    [{ [HERB]: { key: "gem", stock: 1, reward: { amount: 2 } } }, "bad-value diceSets[1].faces[1]", "two rewards"],
    [
      { "diceSets.1": { diceSetId: "box", dice: [gems(1), gems(2)] } },
      "bad-value diceSets[1].dice[1][0]",
      "share one stock",
    ],
    [{ "diceSets.2.faces.0": { key: "free", stock: 1 } }, "bad-value diceSets[2].faces[0]", "no stock or reward"],
    [{ "diceSets.2.collect": true }, "bad-value diceSets[2].collect", "Normal"],
    [{ "diceSets.2.diceCount": 2 }, "bad-value diceSets[2].diceCount", "1 die"],
    [
      { "rules.1": ruleWhen("rare", { type: "saturn:chance", chance: 1.5e-16 }) },
      "bad-weight rules[1].when.chance",
      "too fine",
    ],

    [{ "tables.0.rows.1": { at: 5, coin: 2 } }, "unknown-column tables[0].rows[1].coin", 'mean "coins"'],
    [{ "tables.0.rows.1": { at: 5 } }, "missing-field tables[0].rows[1].coins", "first row has"],
    [{ "tables.0.rows.1": { coins: 5 } }, "missing-field tables[0].rows[1].at", '"at"'],
    [{ "tables.0.rows.1.at": 1 }, "repeated-id tables[0].rows[1].at", "two rows at 1"],
    [{ "tables.0.rows.1.At": 7 }, "repeated-field tables[0].rows[1].at", "twice"],
    [{ "tables.1": { tableId: "bare", rows: [{ at: 1 }] } }, "missing-field tables[1].rows[0]", "needs a column"],
    [{ "tables.1": { tableId: "level", rows: [{ at: 1, gems: 1 }] } }, "repeated-id tables[1].tableId", "twice"],
    [{ "tables.1": { tableId: "number", rows: [{ at: 1, sum: 1 }] } }, "alias-collision tables[1]", "number_sum"],
  ])("case %#", (edits, problem, words) => {
    const { problems } = thrown(() => loadGame(edited(edits)));
    expect(problems.map(({ code, path, message }) => [`${code} ${path}`, message])).toEqual([
      [problem, expect.stringContaining(words)],
    ]);
  });
});

describe("a malformed part is not blamed for what follows from it", () => {
  it.each([
    [{ "phases.0.phaseId": ["decide"] }, "wrong-type phases[0].phaseId"],
    [{ "phases.0.choices": "keep" }, "wrong-type phases[0].choices"],
    [{ "phases.0.choices": [] }, "bad-value phases[0].choices"],
    [{ [`${KEEP}.choiceId`]: undefined }, "missing-field phases[0].choices[0].choiceId"],
    [{ "phases.1.rules": {} }, "wrong-type phases[1].rules"],
    [{ "phases.1.diceSetId": ["box"] }, "wrong-type phases[1].diceSetId"],
    [{ phases: "none" }, "wrong-type phases"],
    [{ "counters.0.max": "many" }, "wrong-type counters[0].max"],
    [{ "counters.0.min": "one", "counters.0.start": -1 }, "wrong-type counters[0].min"],
    [{ "cost.resource": undefined }, "missing-field cost.resource"],
    [{ cost: 5 }, "wrong-type cost"],
    [{ [`${GEM}.stock`]: 1.5 }, "wrong-type diceSets[1].faces[0].stock"],
    [{ [`${HERB}.stock`]: -1 }, "bad-value diceSets[1].faces[1].stock"],
    [{ [`${GEM}.reward`]: 5 }, "wrong-type diceSets[1].faces[0].reward"],
    [{ "tables.0.rows.0.coins": "ten" }, "wrong-type tables[0].rows[0].coins"],
    [{ "tables.0.rows.1.at": "five" }, "wrong-type tables[0].rows[1].at"],
    [{ "tables.0.rows": [] }, "bad-value tables[0].rows"],
  ])("%j", (edits, problem) => {
    expect(problemsOf(edited(edits))).toEqual([problem]);
  });

  it("and hides no other mistake", () => {
    expect(problemsOf(edited({ "counters.0.max": "many", "targets.0.modes.0.phaseId": "opne" }))).toEqual([
      "wrong-type counters[0].max",
      "unknown-phase targets[0].modes[0].phaseId",
    ]);
  });
});
