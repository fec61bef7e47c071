import fc from "fast-check";
import { expect, test } from "vitest";
import { bandsOf } from "./bands";

test("bands are few, in order and apart, hold every amount, and keep 0 by itself", () => {
  const amount = fc.oneof(fc.nat(300), fc.maxSafeNat(), fc.integer({ min: 1e6, max: 1e6 + 500 }));
  const lists = [amount, fc.integer({ min: 1000, max: 1500 })].map((item) =>
    fc.uniqueArray(item, { minLength: 1, size: "large" }),
  );
  fc.assert(
    fc.property(fc.oneof(...lists), (amounts) => {
      const bands = bandsOf(
        amounts.sort((a, b) => a - b).map((amount) => ({ amount, probability: 1 })),
        32,
      );
      expect(bands.length).toBeLessThanOrEqual(32);
      bands.forEach(({ from, to, probability }, index) => {
        expect(from).toBeGreaterThan(bands[index - 1]?.to ?? -1);
        expect(probability).toBe(amounts.filter((amount) => amount >= from && amount <= to).length);
        expect(from === 0).toBe(to === 0);
      });
      expect(bands.reduce((sum, { probability }) => sum + probability, 0)).toBe(amounts.length);
    }),
    { seed: 1, numRuns: 60 },
  );
});
