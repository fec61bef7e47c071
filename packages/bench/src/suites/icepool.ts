// With DICE_BENCH_PYTHON naming a Python that can import icepool; without, this suite has no rows.

import { ok } from "node:assert";
import { built, medianOf, peerAt, timed } from "../processes";
import type { Suite } from "../race";

/** Dice, sides, what is paid, and the same in icepool. */
const POOLS: readonly (readonly [number, number, string, string])[] = [
  [90, 12, "sum_highest_9", "die.highest(dice, 9)"],
  [80, 12, "number_sum", "dice @ die"],
  [50, 10, "max_of_a_kind", "die.pool(dice).largest_count()"],
  [20, 20, "longest_run", "die.pool(dice).largest_straight()"],
];

/** Icepool remembers its results, so its first call is all that can be timed. Neither side's time has its imports. */
function icepoolScript(dice: number, sides: number, expression: string): string {
  return `import icepool, json, time
dice, die = ${dice}, icepool.d(${sides})
start = time.perf_counter_ns()
mean = float((${expression}).mean())
print(json.dumps({"mean": mean, "ns": time.perf_counter_ns() - start}))`;
}

/** The mean time of a process's first five calls, each on a newly loaded game; and that of the very first. */
function ownScript(diceCount: number, sides: number, grant: string): string {
  const faces = Array.from({ length: sides }, (_, index) => index + 1);
  const config = { diceSets: [{ diceSetId: "pool", diceCount, faces }], rules: [{ ruleId: "read", grant }] };
  return `import { exactOdds } from ${built("analysis")};
import { loadGame } from ${built("core")};
const calls = [0, 1, 2, 3, 4].map(() => {
  const game = loadGame(${JSON.stringify(config)});
  const start = performance.now();
  return { mean: exactOdds(game).rewards.coins.mean, ns: (performance.now() - start) * 1e6 };
});
console.log(JSON.stringify({ mean: calls[0].mean, first: calls[0].ns, ns: calls.reduce((sum, { ns }) => sum + ns / 5, 0) }));`;
}

const suite: Suite = async function* () {
  const python = peerAt("DICE_BENCH_PYTHON", "icepool");
  if (!python) return;
  const median = (program: string, ...args: string[]): { mean: number; ns: number; first?: number } =>
    medianOf([0, 1, 2].map(() => JSON.parse(timed(program, args).out)));
  for (const [dice, sides, read, expression] of POOLS) {
    const ours = median(process.execPath, "--input-type=module", "-e", ownScript(dice, sides, read));
    const theirs = median(python, "-c", icepoolScript(dice, sides, expression));
    ok(Math.abs(ours.mean / theirs.mean - 1) < 1e-12, `The mean is ${ours.mean}, and icepool finds ${theirs.mean}.`);
    const work = `${dice}d${sides}: \`${read}\`, a process's first five calls (the first: ${Math.round((ours.first ?? 0) / 1e6)} ms)`;
    yield { work, ours: ours.ns, beside: "icepool", theirs: theirs.ns, target: 5 };
  }
};

export default suite;
