import { seededRandom } from "@dice/random";
import { expect, test } from "vitest";
import { sharesBySquaring } from "../../test/by-roll";
import { normalise, sumOf } from "../math/arithmetic";
import { longRun, stationary } from "./blocks";
import { rowsOf } from "./chain";
import { errorBound } from "./error-bound";
import { flowsOf } from "./inflows";

test("random chains with transient states, several classes and periods", () => {
  const random = seededRandom("chains");
  for (let run = 0; run < 200; run++) {
    // Each new state is reached from an earlier one, so state 0 reaches them all.
    const targets = Array.from({ length: 1 + random.int(9) }, () => []);
    for (let state = 1; state < targets.length; state++) targets[random.int(state)].push(state);
    for (const own of targets) if (own.length === 0 || random.int(3) === 0) own.push(random.int(targets.length));
    const chain = targets.map((own) => own.map((to) => ({ to, probability: 1 / own.length })));
    const rows = rowsOf(chain);
    const shares = longRun(rows, rows.chances, new Uint8Array(chain.length).fill(1));
    for (const [state, share] of sharesBySquaring(chain).entries()) expect(shares[state]).toBeCloseTo(share, 10);
  }
});

/** A walk on a weighted graph spends its time at each state in proportion to the weight of the state's edges. */
function walkOn(size, edges) {
  const weights = new Array(size).fill(0);
  const chain = weights.map(() => []);
  for (const [a, b, weight] of edges) for (const end of [a, b]) weights[end] += weight;
  for (const [a, b, weight] of edges) {
    chain[a].push({ to: b, probability: weight / weights[a] });
    chain[b].push({ to: a, probability: weight / weights[b] });
  }
  const total = weights.reduce((a, b) => a + b);
  return Math.max(...stationary(rowsOf(chain)).map((share, state) => Math.abs((share * total) / weights[state] - 1)));
}

test("a tangled, periodic chain that is too large to eliminate", () => {
  const random = seededRandom("tangle");
  const size = 4000;
  const odd = (state) => (state + 1 + 2 * random.int(size / 2)) % size;
  const edges = Array.from({ length: size * 8 }, (_, index) => [
    index % size,
    index < size ? (index + 1) % size : odd(index % size),
    1 + random.int(9),
  ]);
  expect(walkOn(size, edges)).toBeLessThan(1e-9);
});

test("two halves that a move of 10^-14 joins", () => {
  const edges = Array.from({ length: 4999 }, (_, state) => [
    state,
    state + 1,
    state === 2500 ? 1e-14 : state < 2500 ? 1 : 3,
  ]);
  expect(walkOn(5000, edges)).toBeLessThan(1e-9);
});

test("a start that is vanishingly rare in the long run", () => {
  const chain = Array.from({ length: 2000 }, (_, state) => [
    { to: Math.min(state + 1, 1999), probability: 0.9 },
    { to: Math.max(state - 1, 0), probability: 0.1 },
  ]);
  expect(stationary(rowsOf(chain))[1999]).toBeCloseTo(8 / 9, 10);
});

test("tangled halves that seldom trade are solved along a coordinate, and without one are refused", () => {
  const random = seededRandom("halves");
  const half = 2000;
  const chain = Array.from({ length: 2 * half }, (_, state) => {
    const first = state - (state % half);
    const near = [(state + 1) % half, ...Array.from({ length: 15 }, () => random.int(half))];
    const across = { to: (state + half) % (2 * half), probability: first === 0 ? 1e-15 : 3e-15 };
    return [...near.map((to) => ({ to: first + to, probability: 1 / 16 })), across];
  });
  const sides = chain.map((_, state) => [Math.floor(state / half)]);
  expect(sumOf(stationary(rowsOf(chain), (state) => sides[state]).subarray(half))).toBeCloseTo(0.25, 10);
  expect(() => stationary(rowsOf(chain))).toThrow(/tangled states/);
});

test("the proven bound is never below the true error, however little the flows show of it", () => {
  const random = seededRandom("bound");
  for (let run = 0; run < 200; run++) {
    const size = 2 + random.int(8);
    const rate = () => 10 ** -random.int(13);
    const chain = Array.from({ length: size }, (_, state) => [
      { to: (state + 1) % size, probability: rate() },
      { to: random.int(size), probability: rate() },
    ]);
    const truth = stationary(rowsOf(chain));
    const noise = 10 ** -(2 + random.int(10));
    const shares = normalise(truth.map((share) => share * (1 + noise * random.int(3))));
    const error = Math.max(...shares.map((share, state) => Math.abs(share / truth[state] - 1)));
    expect(errorBound(flowsOf(rowsOf(chain)), shares)).toBeGreaterThanOrEqual(error);
    expect(errorBound(flowsOf(rowsOf(chain)), truth)).toBeLessThan(1e-12);
  }
});
