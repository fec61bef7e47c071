import { describe, expect, it, vi } from "vitest";
import { RandomError, scriptedRandom, secureRandom, seededRandom } from "./index";
import { uniformInt } from "./uniform-int";

describe("int", () => {
  it.each([3, 6, 1000, 1_000_003, 2 ** 21 - 1])("gives each number below %d the same count of words", (bound) => {
    // A number's words are consecutive, and only the first of them may be rejected.
    for (const number of [0, 1, 2, bound >> 1, bound - 2, bound - 1]) {
      const [first, end] = [number, number + 1].map((n) => Math.ceil((n * 2 ** 32) / bound));
      const accepts = (word) => {
        const words = [word | 0, -1];
        const drawn = uniformInt(() => words.shift(), bound);
        if (words.length === 1) expect(drawn).toBe(number);
        return words.length === 1;
      };
      expect([accepts(first + 1), accepts(end - 1)]).toEqual([true, true]);
      expect(end - first - (accepts(first) ? 0 : 1)).toBe(Math.floor(2 ** 32 / bound));
    }
  });

  const sources = { seeded: () => seededRandom("bias"), secure: secureRandom };
  // A plain remainder would put half of the draws of the last two bounds in the lowest third.
  it.each(Object.keys(sources).flatMap((name) => [3, 3 * 2 ** 19, 3 * 2 ** 30, 3 * 2 ** 51].map((n) => [name, n])))(
    "of a %s source fills the thirds of %d evenly",
    (name, bound) => {
      const random = sources[name]();
      const thirds = [0, 0, 0];
      for (let draw = 0; draw < 30_000; draw++) thirds[Math.floor(random.int(bound) / (bound / 3))]++;
      expect(thirds).toHaveLength(3);
      // Over seven standard deviations.
      for (const count of thirds) expect(Math.abs(count - 10_000)).toBeLessThan(600);
    },
  );

  it.each([0, -1, 1.5, Number.NaN, Infinity, 2 ** 53 + 2, "6", undefined])("refuses the bound %s", (bound) => {
    for (const random of [seededRandom(1), secureRandom(), scriptedRandom([0])]) {
      expect(() => random.int(bound)).toThrow(RandomError);
    }
  });

  it("says so where there is no Web Crypto", ({ onTestFinished }) => {
    onTestFinished(() => void vi.unstubAllGlobals());
    vi.stubGlobal("crypto", undefined);
    expect(secureRandom).toThrow(/Web Crypto/);
  });
});
