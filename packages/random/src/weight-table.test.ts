import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  chanceTable,
  countSuccesses,
  roundedTable,
  scriptedRandom,
  unitDraw,
  weightedChoice,
  weightTable,
} from "./index";

describe("weightTable", () => {
  it.each([
    { given: [2, 4], whole: [2, 4] },
    { given: [0.5, 1], whole: [5, 10] },
    { given: [0.1 + 0.2, 0.25], whole: [30, 25] },
    { given: [1 / 3, 1], whole: [333333, 1000000] },
    { given: [0.000001, 2], whole: [1, 2000000] },
    { given: [0.9999999, 1.0000001], whole: [1, 1] },
    { given: [0, -3, 1e-12, 1], whole: [0, 0, 0, 1] },
    { given: [0.0000015, 0.9999985], whole: [15, 9999985] },
    { given: [1, 1e-7], whole: [10000000, 1] },
    { given: [1, 2e-12], whole: [1e12, 2] },
    { given: [0.0500004, 1], whole: [5, 100] },
    { given: [0.0100004, 1], whole: [100004, 10000000] },
    { given: [2 ** 53 - 1, 1], whole: [2 ** 53 - 1, 1] },
  ])("makes $given into $whole", ({ given, whole }) => {
    expect(weightTable(given).weights).toEqual(whole);
  });

  it.each([1e-11 / 3, Number.NaN, Infinity, 2 ** 53])("refuses %d after a 1, and says where it is", (weight) => {
    expect(() => weightTable([1, weight])).toThrow(expect.objectContaining({ name: "WeightError", index: 1 }));
  });
});

it("keeps the draws of a table that six decimals hold, and plays a finer one exactly or refuses it", () => {
  const weight = fc.tuple(fc.integer({ min: 1, max: 9999 }), fc.integer({ min: -11, max: 3 }));
  const property = fc.property(fc.array(weight, { minLength: 1, maxLength: 5 }), (parts) => {
    const given = parts.map(([digits, exponent]) => Number(`${digits}e${exponent}`));
    const sum = given.reduce((total, each) => total + each);
    if (given.every((each) => Math.abs(Number(each.toFixed(6)) - each) < each * 0.99e-5))
      return void expect(weightTable(given)).toEqual(roundedTable(given));
    if (given.every((each) => Math.abs(Number(each.toFixed(6)) - each) < each * 1.01e-5)) return;
    if (sum * 10 ** -Math.min(...parts.map(([, exponent]) => exponent)) > 2 ** 53) return;
    const { weights, total } = weightTable(given);
    for (const [index, each] of given.entries()) expect(weights[index] / total / (each / sum)).toBeCloseTo(1, 13);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
  expect(() => weightTable([1e9, 1.5e-6, 1.5e-7])).toThrow(/too fine to play exactly/);
});

describe("weightedChoice", () => {
  it("gives entries consecutive ranges, and a zero weight none", () => {
    const weights = fc.array(fc.nat(4), { minLength: 1, maxLength: 12 });
    fc.assert(
      fc.property(weights, (given) => {
        const owners = given.flatMap((weight, index) => new Array(weight).fill(index));
        const table = weightTable(given);
        expect(table.total).toBe(owners.length);
        expect(owners.map((_, draw) => weightedChoice(table, scriptedRandom([draw])))).toEqual(owners);
      }),
      { seed: 1 },
    );
  });

  it.each([0, 2])("skips zero weights at both ends on draw %d of 3", (draw) => {
    expect(weightedChoice(weightTable([0, 3, 0]), scriptedRandom([draw]))).toBe(1);
  });

  it("draws even for one entry", () => {
    expect(() => weightedChoice(weightTable([1]), scriptedRandom([]))).toThrow(/ran out/);
  });

  it("lets a source that enumerates answer whole choices", () => {
    const source = { int: () => 0, choose: () => 1, successes: () => 7 };
    expect([weightedChoice(weightTable([1, 1]), source), countSuccesses(9, chanceTable(0.5), source)]).toEqual([1, 7]);
  });
});

describe("chanceTable", () => {
  it.each([
    [0, 0, 1],
    [1, 1, 0],
    [0.25, 25, 75],
    [0.1 + 0.2, 3, 7],
    [1e-15, 1, 999_999_999_999_999],
    [1 / 3, 333_333_333_333_333, 666_666_666_666_667],
  ])("makes %d into %d against %d", (chance, hits, misses) => {
    expect(chanceTable(chance).weights).toEqual([hits, misses]);
  });

  it.each([-0.1, 1.1, Number.NaN])("refuses %d", (chance) => {
    expect(() => chanceTable(chance)).toThrow(/from 0 to 1/);
  });

  it("gives success the low range", () => {
    expect(countSuccesses(4, chanceTable(0.3), scriptedRandom([0, 2, 3, 9]))).toBe(2);
  });
});

it("keeps a continuous draw in [0, 1)", () => {
  expect([0, 2 ** 52, 2 ** 53 - 1].map((draw) => unitDraw(scriptedRandom([draw])))).toEqual([0, 0.5, 1 - 2 ** -53]);
});
