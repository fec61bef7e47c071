import { seededRandom } from "@dice/random";
import { expect, it } from "vitest";
import {
  action,
  grant,
  luckyDice,
  matcher,
  problemsOf,
  rule,
  thrown,
  withActions,
  withCandidates,
  withDice,
} from "../test/games";
import { buildGame, initialState, loadGame, matchRules, roll } from "./index";

const range = (length) => Array.from({ length }, (_, index) => index);
const PAIR = matcher("NumberPair");
const nested = (depth) => (depth === 1 ? PAIR : matcher("AllOf", { matchers: [nested(depth - 1)] }));
const withRules = (count, make) => ({ ...luckyDice, rules: range(count).map(make) });

function ofSize(size) {
  const padded = (text) => withActions([action("show_popup", { popupKey: "p", text, numbers: range(1000) })]);
  return padded("x".repeat(size - JSON.stringify(padded("")).length));
}

it.each([
  ["dice", 1000, (diceCount) => withDice({ diceCount }, { rules: [] })],
  ["unlike dice", 1000, (count) => withDice({ dice: range(count).map((face) => [face]) }, { rules: [] })],
  ["faces", 10_000, (count) => withDice({ faces: range(count) }, { rules: [] })],
  ["rules", 100_000, (count) => withRules(count, (index) => rule(`r${index}`, PAIR, [], { priority: index % 7 }))],
  ["levels of matchers", 64, (depth) => withRules(1, () => rule("r", nested(depth)))],
  ["characters of a formula", 10_000, (length) => withActions([grant("1".padEnd(length))])],
  ["result slots", 1000, (resultSlotCount) => withCandidates({ resultSlotCount })],
  ["MiB", 16, (size) => ofSize(size === 16 ? 16 * 2 ** 20 : 16 * 2 ** 20 + 1)],
])("plays with as many %s as %d, and refuses more", (_, limit, make) => {
  const game = loadGame(make(limit));
  expect(roll(game, initialState(game), {}, seededRandom(1)).error).toBeNull();
  const { problems } = thrown(() => loadGame(make(limit + 1)));
  expect(problems).toMatchObject([{ message: expect.stringContaining(String(limit)) }]);
});

it("loads the built form of a config of the greatest size", () => {
  const game = loadGame(ofSize(16 * 2 ** 20));
  expect(loadGame(buildGame(game)).configHash).toBe(game.configHash);
});

it("refuses too many rules without reading one", () => {
  const unread = Object.defineProperty({}, "ruleId", { enumerable: true, get: () => expect.unreachable() });
  expect(problemsOf({ ...luckyDice, rules: new Array(100_001).fill(unread) })).toEqual(["limit rules"]);
});

it("refuses a small config that stands for a huge one, as YAML's anchors can make", () => {
  const doubled = range(40).reduce((part) => matcher("AnyOf", { matchers: [part, part] }), PAIR);
  expect(problemsOf(withRules(1, () => rule("r", doubled)))).toEqual(["limit"]);
});

it("refuses a name of megabytes", () => {
  expect(problemsOf({ ...luckyDice, ["-".repeat(12e6)]: 1 })).toEqual(["limit"]);
});

it("names the first of more problems than can be listed", () => {
  const problems = problemsOf({ ...luckyDice, counters: new Array(300_000).fill(0) });
  expect([problems[0], problems.at(-1)]).toEqual(["wrong-type counters[0]", "limit"]);
});

it("stays right, and stops remembering, with 100 dice of 256 faces", () => {
  // Each sum is a shortlist of its own.
  const extensions = {
    actions: [
      {
        type: "count",
        reads: ["counts"],
        compile: () => (turn) => turn.grant("zeros", turn.facts().faceCounts[0] ?? 0),
      },
    ],
  };
  const rules = [rule("any", matcher("AllNumbers"), [grant("number_sum"), action("count")])];
  const game = loadGame(withDice({ diceCount: 100, faces: range(256) }, { rules }), extensions);
  const book = game.program.start.book;
  book.cache.room = 5000;
  const random = seededRandom(1);
  const kept = range(3).map(() => {
    for (const _ of range(400)) {
      const { faces, rewards } = roll(game, initialState(game), {}, random);
      expect(rewards).toEqual({
        coins: faces.reduce((sum, key) => sum + Number(key), 0),
        zeros: faces.filter((key) => key === "0").length,
      });
    }
    const [{ bySignature, sparse, dense }] = book.memories;
    return bySignature.size + sparse.size + dense.length;
  });
  expect(kept[0]).toBeLessThan(400);
  expect(kept[2]).toBe(kept[0]);
});

it("tells combos apart only by what their own rules read", () => {
  const rules = [
    { ruleId: "low", when: "number_max <= 2", grant: "number_sum" },
    { ruleId: "high", when: "number_max == 6", grant: "number_min" },
    { ruleId: "rest", grant: 7 },
  ];
  const game = loadGame({ diceSets: [{ diceSetId: "pair", diceCount: 2, faces: [1, 2, 3, 4, 5, 6] }], rules });
  const random = seededRandom(1);
  for (const _ of range(1000)) {
    const { faces, rewards } = roll(game, initialState(game), {}, random);
    const [low, high] = faces.map(Number).sort();
    expect(rewards.coins).toBe(high <= 2 ? low + high : high === 6 ? low : 7);
  }
  // Three sums, six lowest dice, and one for all the rest.
  expect(game.program.start.book.memories[0].bySignature.size).toBe(10);
});

it("keeps the shortlist of 60,000 rules that the dice leave open", () => {
  const rules = range(60_000).map((n) => rule(`r${n}`, matcher("Condition", { condition: "player_level == 1" })));
  const game = loadGame(withDice({ diceCount: 1, faces: [1] }, { rules }));
  expect(matchRules(game, [1], { request: { playerLevel: 2 } })).toEqual([]);
  expect(game.program.start.book.memories[0].dense.find(Boolean).contenders).toHaveLength(60_000);
});

it("tells apart combos whose keys are near 2^53", () => {
  // 3 dice of 26 faces are the most whose counts make an exact key.
  for (const size of [26, 27, 28]) {
    const combos = [0, 1, 2].map((low) => [low, size - 1, size - 1]).concat([[size - 1, size - 1, size - 1]]);
    const rules = combos.map((combo) => rule(combo.join(), matcher("ExactCombo", { comboKey: combo.join("_") })));
    const game = loadGame(withDice({ diceCount: 3, faces: range(size) }, { rules }));
    for (const combo of [...combos, ...combos])
      expect(matchRules(game, combo)).toMatchObject([{ ruleId: combo.join() }]);
  }
});

it("draws from a large stock as a table of what is left would, until it is empty", () => {
  const faces = Array.from({ length: 300 }, (_, index) => ({
    key: `p${index}`,
    stock: index % 3,
    weight: 1 + (index % 5),
  }));
  const game = loadGame({ diceSets: [{ diceSetId: "box", diceCount: 1, faces, refill: "never" }] });
  const [ours, theirs] = [seededRandom("box"), seededRandom("box")];
  const tickets = faces.flatMap(({ key, stock, weight }) => new Array(stock * weight).fill({ key, weight }));
  let state = initialState(game);
  while (tickets.length > 0) {
    const drawn = tickets[theirs.int(tickets.length)];
    tickets.splice(tickets.indexOf(drawn), drawn.weight);
    const result = roll(game, state, {}, ours);
    expect(result.faces).toEqual([drawn.key]);
    state = result.state;
  }
  expect(roll(game, state, {}, ours).error?.code).toBe("out-of-stock");
});

it("asks its rules once about all the combos that have the same facts", () => {
  let asked = 0;
  const counted = {
    type: "Counted",
    reads: [],
    compile: () => () => ++asked > 0,
  };
  const config = {
    diceSets: [{ diceSetId: "pool", diceCount: 30, faces: "1..20" }],
    rules: [{ ruleId: "high", matcher: { matcherType: "Counted" }, when: "number_sum > 315", grant: "number_sum" }],
    onNoMatch: "none",
  };
  const game = loadGame(config, { matchers: [counted] });
  const random = seededRandom("pool");
  const sums = new Set();
  for (let count = 0; count < 1000; count++) {
    const { faces, rewards } = roll(game, initialState(game), {}, random);
    const sum = faces.reduce((total, face) => total + Number(face), 0);
    expect(rewards).toEqual(sum > 315 ? { coins: sum } : {});
    sums.add(sum);
  }
  expect(asked).toBe(sums.size);
});
