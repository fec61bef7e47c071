import { fileURLToPath } from "node:url";
import { expectRoll } from "@dice/analysis/testing";
import { readGame } from "@dice/files";
import { seededRandom } from "@dice/random";
import { test } from "vitest";

const UPPER = ["ones", "twos", "threes", "fours", "fives", "sixes"];
const LOWER = ["three_alike", "four_alike", "full_house", "small_straight", "large_straight", "chance", "yahtzee"];

/** What each box that may take the dice would pay, worked out without the engine. */
function scores(dice, card) {
  const counts = UPPER.map((_, at) => dice.filter((face) => face === at + 1).length);
  const [sum, most] = [dice.reduce((a, b) => a + b), Math.max(...counts)];
  const shown = counts.map((count) => Math.sign(count)).join("");
  const joker = most === 5 && card.yahtzee === 1;
  const points = [
    ...counts.map((count, at) => count * (at + 1)),
    most >= 3 ? sum : 0,
    most >= 4 ? sum : 0,
    joker || (most === 3 && counts.includes(2)) ? 25 : 0,
    joker || shown.includes("1111") ? 30 : 0,
    joker || shown.includes("11111") ? 40 : 0,
    sum,
    most === 5 ? 50 : 0,
  ];
  const boxes = [...UPPER, ...LOWER];
  const tiers = joker ? [[UPPER[dice[0] - 1]], LOWER, UPPER] : [boxes];
  const allowed = tiers.map((tier) => tier.filter((box) => !card[box])).find((tier) => tier.length > 0);
  const isLast = boxes.filter((box) => !card[box]).length === 1;
  return allowed.map((box) => {
    const score = points[boxes.indexOf(box)];
    const upperBonus = isLast && card.upper + (UPPER.includes(box) ? score : 0) >= 63 ? 35 : 0;
    return { box, isLast, points: score + upperBonus + (joker && card.fifty ? 100 : 0) };
  });
}

test("the config opens and scores boxes as the rules do, on random cards", async () => {
  const { game } = await readGame(fileURLToPath(new URL("yahtzee.yaml", import.meta.url)));
  const random = seededRandom("yahtzee");
  for (let run = 0; run < 600; run++) {
    const fullness = random.int(11);
    const boxes = [...UPPER, ...LOWER];
    const card = Object.fromEntries(boxes.map((box) => [box, Number(random.int(10) < fullness)]));
    card[boxes[random.int(13)]] = 0;
    Object.assign(card, { rethrows: 0, upper: 45 + random.int(19), fifty: card.yahtzee * random.int(2) });
    const thrown = Array.from({ length: 5 }, () => 1 + random.int(6));
    const faces = run % 3 === 0 ? thrown.fill(thrown[0]) : thrown;
    const state = { round: { phaseId: "decide", faces }, counters: card };
    const wanted = scores(faces, card);
    expectRoll(game, { state, expect: { options: wanted.map(({ box }) => box) } });
    for (const { box, isLast, points } of wanted)
      expectRoll(game, { state, choices: [box], throws: isLast ? [] : [faces], expect: { rewards: { points } } });
  }
});
