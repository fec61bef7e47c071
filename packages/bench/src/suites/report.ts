import { examplePath } from "../games/example";
import { Scratch } from "../processes";
import { type Row, repeating, type Suite, versus } from "../race";

const EXAMPLES = [
  "lucky-dice.json",
  "craps.yaml",
  "gacha-banner.yaml",
  "treasure-tide.yaml",
  "box-gacha.yaml",
  "farkle.yaml",
];

/** The examples to compare with a changed copy, each with a rule to change and the resource that it is to pay. */
const CHANGED = [
  ["lucky-dice.json", "normal_all_numbers_reward", "coins"],
  ["gacha-banner.yaml", "five_star", "heroes"],
  ["treasure-tide.yaml", "pair", "coins"],
  ["farkle.yaml", "farkle", "points"],
] as const;

/** Lucky results behind a pity of 90, which open at this many levels. */
function poolOf(size: number, bands: number): object {
  const keys = Array.from({ length: size }, (_, index) => `prize${index}`);
  const lucky = [{ actionType: "trigger_lucky_dice" }];
  return {
    cost: { resource: "coins", amount: 10 },
    onNoMatch: "none",
    diceSets: [
      { diceSetId: "main", diceCount: 3, faces: [1, 2, 3, 4, 5, "clover"] },
      { diceSetId: "lucky", setType: "Lucky", faces: keys },
    ],
    counters: [{ name: "dry", max: 89, resetOn: { ruleIds: ["clovers", "pity"] } }],
    rules: [
      { ruleId: "clovers", when: "clover_count >= 2", actions: lucky },
      { ruleId: "pity", when: "counter_dry >= 89", actions: lucky },
    ],
    luckyCandidates: keys.map((resultKey, index) => ({
      resultKey,
      targetKey: `target${index % 20}`,
      weight: 1 + (index % 17),
      minLevel: 10 * (index % bands),
    })),
    targets: Array.from({ length: 20 }, (_, index) => ({
      targetKey: `target${index}`,
      modes: [{ modeKey: `mode${index}`, payout: { coins: 20 + 5 * index } }],
    })),
  };
}

/** Five dice, and rules that each pay for one sum with one number of clovers. */
function rulesOf(count: number): object {
  return {
    cost: { resource: "coins", amount: 500 },
    diceSets: [{ diceSetId: "main", diceCount: 5, faces: [1, 2, 3, 4, 5, "clover"] }],
    rules: Array.from({ length: count }, (_, index) => ({
      ruleId: `rule${index}`,
      stopAfterMatched: false,
      when: [`number_sum == ${3 + (index % 23)}`, `clover_count == ${index % 3}`],
      actions: [{ actionType: "grant_reward", params: { amount: `${1 + (index % 7)} * number_max` } }],
    })),
  };
}

/** An overlay that changes what one rule pays, so that every case has to be compared. */
function richer(path: string, ruleId: string, resource: string): object {
  return { extends: path, rules: [{ ruleId, grant: { [resource]: 2 } }] };
}

/** `dice report` and `dice diff` beside `dice odds`, as processes. Each may take three times as long. */
const suite: Suite = async function* () {
  const scratch = new Scratch();
  const written = (name: string, config: object): string => scratch.write(name, JSON.stringify(config));
  function besideOdds(name: string, command: string[], odds: string[]): Promise<Row> {
    const peer = { name: "`dice odds`", run: repeating(() => scratch.dice("odds", ...odds)) };
    const ours = repeating(() => scratch.dice(...command));
    return versus(`\`dice ${command[0]}\`: ${name}`, ours, [peer], { target: 1 / 3, rounds: 3 });
  }
  const banded = written("bands.json", poolOf(250, 5));
  const games: [name: string, report: string[], odds?: string[]][] = [
    ...EXAMPLES.map((name): [string, string[]] => [name, [examplePath(name)]]),
    ["500 rules", [written("rules.json", rulesOf(500))]],
    ["250 results behind a pity, in 5 level bands", [banded], [banded, "--level", "40"]],
  ];
  for (const [name, report, odds = report] of games) yield besideOdds(name, ["report", ...report], odds);
  for (const [name, ruleId, resource] of CHANGED) {
    const old = examplePath(name);
    yield besideOdds(name, ["diff", old, written(`${name}.json`, richer(old, ruleId, resource))], [old]);
  }
};

export default suite;
