import { ok } from "node:assert";
import { checkGame, exactOdds } from "@dice/analysis";
import { loadGame } from "@dice/core";
import { ladderOf, ringOf, twoPities } from "../games/large";
import { configOf, generatedRules } from "../games/rule-sets";
import { type Row, repeating, type Suite, versus } from "../race";

/** A job beside ten runs at a tenth of its size: at 1× its time grows as the job does. Each run loads its game anew. */
async function tenfold(
  work: string,
  size: number,
  gameOf: (size: number) => object,
  job: (config: object) => unknown,
): Promise<Row> {
  const [large, small] = [gameOf(size), gameOf(size / 10)];
  const tenth = { name: "ten of a tenth", run: repeating(() => job(small)) };
  const row = await versus(
    work,
    repeating(() => job(large)),
    [tenth],
    { target: 1 / 1.2, rounds: 1 },
  );
  return { ...row, theirs: 10 * (row.theirs ?? Number.NaN) };
}

const rulesOf = (count: number): object => configOf(5, generatedRules(5, count));
const solve = (config: object): unknown => exactOdds(loadGame(config), { bestStakes: false });

const suite: Suite = async function* () {
  yield tenfold("`loadGame`, 10,000 rules", 10_000, rulesOf, loadGame);
  yield tenfold("`checkGame`, 1,000 rules", 1000, rulesOf, (config) => ok(checkGame(loadGame(config)).complete));
  yield tenfold("long-run odds, 100,000 states", 100_000, twoPities, solve);
  yield tenfold("best play, a million positions in one round", 500_000, ladderOf, solve);
  yield tenfold("best play in the long run, 100,000 positions on a ring", 14_300, ringOf, solve);
};

export default suite;
