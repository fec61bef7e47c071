import { describe, expect, it } from "vitest";
import { RandomError, restoreRandom, seededRandom } from "./index";

const take = (random, bound, count) => Array.from({ length: count }, () => random.int(bound));

describe("seededRandom", () => {
  // From a separate implementation of tychei in whole numbers. Stored seeds depend on these: they never change.
  it.each([
    ["demo", 6, [5, 1, 3, 1, 2, 0, 1, 4, 0, 1, 4, 0]],
    ["1", 6, [1, 4, 5, 0, 5, 4, 1, 3, 2, 5, 2, 0]],
    ["11", 6, [5, 2, 0, 3, 4, 4, 2, 4, 5, 1, 3, 0]],
    ["111", 6, [5, 1, 2, 2, 2, 1, 0, 3, 4, 5, 1, 3]],
    ["", 100, [26, 3, 28, 3, 62, 7]],
    ["玩家-7", 1000, [809, 742, 761, 484, 427, 881]],
    ["demo", 2097152, [1991499, 585863, 1156905, 597042]],
    ["demo", 2097153, [649432, 544142, 1591047, 2027887]],
    ["demo", 9007199254740992, [8553424274865019, 4968870362321771, 3680980751019186]],
    ["demo", 6755399441055744, [4968870362321771, 3680980751019186, 2983124019971140]],
  ])("pins the stream of %j below %d", (seed, bound, draws) => {
    expect(take(seededRandom(seed), bound, draws.length)).toEqual(draws);
  });

  it('takes 1 and "1" as one seed', () => {
    expect(take(seededRandom(1), 1000, 20)).toEqual(take(seededRandom("1"), 1000, 20));
  });

  it("gives neighbouring seeds unrelated first rolls", () => {
    const counts = new Array(36).fill(0);
    for (let player = 0; player < 36_000; player++) {
      const random = seededRandom(`player-${player}`);
      counts[random.int(6) * 6 + random.int(6)]++;
    }
    // 66.6 is the 99.9th percentile of χ² on 35 degrees of freedom.
    expect(counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0)).toBeLessThan(66.6);
  });

  it("goes on from a state that went through JSON", () => {
    const random = seededRandom("save");
    take(random, 6, 7);
    const saved = random.state();
    const next = take(random, 1e9, 20);
    expect(take(restoreRandom(JSON.parse(JSON.stringify(saved))), 1e9, 20)).toEqual(next);
    expect(take(restoreRandom(saved), 1e9, 20)).toEqual(next);
  });

  it.each([undefined, null, Number.NaN, Infinity, {}, true])("refuses the seed %s", (seed) => {
    expect(() => seededRandom(seed)).toThrow(RandomError);
  });

  it.each([
    null,
    {},
    { a: 1, b: 2, c: 3 },
    { a: 1, b: 2, c: 3, d: "4" },
    { a: 1, b: 2, c: 3, d: 0.5 },
    { a: 1, b: 2, c: 3, d: 2 ** 32 },
    { a: 0, b: 0, c: 0, d: 0 },
  ])("refuses the saved state %j", (state) => {
    expect(() => restoreRandom(state)).toThrow(/damaged/);
  });
});
