import { expect, test } from "vitest";
import { exampleGame, lucky, oneRule, toContinuous, toTooLarge } from "../../test/games";
import { disclosureOf, makeDisclosure } from ".";

const rowsOf = ({ stages }, wanted) => stages.find(({ title }) => title === wanted).rows;

test("the specification's game, stage by stage", () => {
  const disclosure = disclosureOf(lucky());
  expect(rowsOf(disclosure, "Dice").map(({ withinStage }) => withinStage)).toEqual(Array(6).fill(1 / 6));
  expect(rowsOf(disclosure, "What a roll matches").map(({ overall }) => overall)).toEqual([1 / 36, 10 / 36, 25 / 36]);
  expect(rowsOf(disclosure, "Lucky Dice")[0]).toMatchObject({ item: "rocket", withinStage: 0.5, overall: 1 / 72 });
  expect(rowsOf(disclosure, "Reward in coins").reduce((sum, { overall }) => sum + overall, 0)).toBeCloseTo(1, 12);
  expect(disclosure.guarantees).toEqual([expect.stringMatching(/^Nothing/)]);
});

test("a banner shows its base rate, its rate with pity and its guarantee", () => {
  const markdown = makeDisclosure(disclosureOf(exampleGame("gacha-banner.yaml")), "md");
  expect(markdown).toContain("| five_star | 0.6% | 1.61% |");
  expect(markdown).toContain("- Every player gets “five_star” at least once in every 90 rolls.");
});

test("a guarantee that two rules keep between them is found, and what cannot come is left out", () => {
  const disclosure = disclosureOf(exampleGame("treasure-tide.yaml"));
  expect(disclosure.guarantees).toContain("Every player gets Lucky Dice at least once in every 25 rolls.");
  expect(disclosure.notes).toContain("After “kraken”, it cannot come in the next 30 rolls.");
  expect(rowsOf(disclosure, "Lucky Dice").map(({ item }) => item)).toEqual(["chest", "pearl", "kraken", "Any result"]);
});

test("a guarantee that holds only once is not promised for ever, nor one that the counter never reaches", () => {
  const guarantees = (condition) =>
    disclosureOf(oneRule({ matcherType: "Condition", condition }, 1, { counters: [{ name: "rolls", max: 5 }] }))
      .guarantees;
  const orSix = (condition) => ({ type: "saturn:or", conditions: [condition, "number_sum == 6"] });
  expect(guarantees(orSix("counter_rolls == 4"))).toEqual(["A new player gets “hit” within the first 5 rolls."]);
  expect(guarantees(orSix("counter_rolls == 6"))).toEqual([expect.stringMatching(/^Nothing/)]);
});

test.each(["md", "csv", "html"] as const)(
  "%s never rounds a small chance to 0%%, nor a large one to 100%%",
  (format) => {
    const text = makeDisclosure(disclosureOf(oneRule({ matcherType: "NumberSumRange", minSum: 72 }, 12)), format);
    expect(text).toContain("0.0000000459%");
    expect(text).not.toMatch(/[\s,>](0|100)(\.0+)?%[^;]/);
  },
);

test("users' text stays text", () => {
  const game = lucky((config) => {
    config.rules[0].ruleId = "<script>alert(1)</script>";
    config.rules[1].ruleId = '=HYPERLINK("x")\u001b[2J';
  });
  const [md, csv, html] = (["md", "csv", "html"] as const).map((format) => makeDisclosure(disclosureOf(game), format));
  for (const text of [md, html]) expect(text).toContain("&lt;script");
  for (const text of [md, html]) expect(text).not.toContain("<script");
  expect(csv).toContain(`,"'=HYPERLINK(""x"") [2J",`);
});

test("estimates, and games whose rolls fail, are not published", () => {
  expect(() => disclosureOf(lucky(toContinuous))).toThrow(/continuous/);
  expect(() => disclosureOf(lucky(toTooLarge))).toThrow(/Too large/);
  expect(() => disclosureOf(oneRule({ matcherType: "NumberPair" }, 2, { onNoMatch: "error" }))).toThrow(
    /83.33% of rolls fail, so the odds are not fit to publish/,
  );
});
