import type { Counter } from "@dice/core/engine";
import type { Game } from "@dice/core/runtime";
import { AnalysisError, showCount, tooLarge } from "../basics/analysis-error";
import { MAX_POSITIONS } from "../basics/limits";
import { explore } from "../graph/explore";
import type { Explorer } from "../graph/explorer";
import { amountOf } from "../graph/footprints";
import { type Graph, rowsUnder } from "../graph/graph";
import { longRun } from "../math/blocks";
import { BestPlay, coordinatesIn, rewardsOf } from "./best-play";
import type { BestStakes } from "./figures";
import { explorerFor, type PlayOptions } from "./play";
import type { Played } from "./played";
import { describer } from "./strategy-table";

/** The stakes that are tried where a config lists none. */
export const USUAL_STAKES: readonly number[] = [1, 2, 5, 10];

/** The share of the usual limits that this may take, since nobody asked for it by name. */
const EFFORT = 0.25;

/** Ratios that differ by less than this share are one. */
const PRECISION = 1e-11;

const STATES_SHOWN = 3;

function patternOf(
  explorer: Explorer,
  graph: Graph,
  policy: Int32Array,
  stakes: readonly number[],
): BestStakes["stakes"] {
  const visits = longRun(rowsUnder(graph, policy), graph.chances, graph.openings, coordinatesIn(explorer));
  const describe = describer(explorer);
  const bets = stakes.map((): number[] => []);
  for (let node = 0; node < graph.size; node++)
    if (graph.openings[node] && visits[node]) bets[(policy[node] ?? 0) - (graph.firstOption[node] ?? 0)]?.push(node);
  return stakes.map((multiplier, stake) => {
    const nodes = (bets[stake] ?? []).sort((a, b) => (visits[b] ?? 0) - (visits[a] ?? 0));
    const at = nodes.slice(0, STATES_SHOWN).map((node) => {
      explorer.enter(node, stake);
      return describe().values;
    });
    return { multiplier, share: nodes.reduce((sum, node) => sum + (visits[node] ?? 0), 0), at };
  });
}

/**
 * The highest long-run paid ÷ spent among these stakes, by Dinkelbach's method: play that gains when every cost is
 * multiplied by the best ratio so far has a better one.
 */
function bestRatio(game: Game, options: PlayOptions, stakes: readonly number[], resource: string): BestStakes {
  const requests = stakes.map((multiplier) => ({ ...options.request, multiplier }));
  const explorer = explorerFor(game, options, { requests, areStakes: true, watches: false });
  const graph = explore(explorer, { effort: EFFORT, onProgress: options.onProgress });
  const solver = new BestPlay(explorer, graph, options.onProgress);
  const [paid, spent] = [rewardsOf(graph, (step) => amountOf(step, resource)), rewardsOf(graph, ({ cost }) => cost)];
  let best = { value: -1, policy: solver.evaluate(paid).policy };
  for (let ratio = 0; ; ) {
    const { policy, worth } = solver.evaluate(paid);
    const [gets = 0, gives = 0] = [worth[0][0], solver.evaluate(spent).worth[0][0]];
    if (gives === 0 && gets > 0)
      throw new AnalysisError("unbounded", "Some play is paid for ever without spending anything.", "cost");
    if (gives > 0 && gets / gives > best.value * (1 + PRECISION)) best = { value: gets / gives, policy };
    else if (ratio > 0 || best.value >= 0) break;
    ratio = Math.max(best.value, Number.MIN_VALUE);
    try {
      solver.improve(
        paid.map((amount, option) => amount - ratio * (spent[option] ?? 0)),
        2,
      );
    } catch (error) {
      if (!(error instanceof AnalysisError && error.code === "unbounded")) throw error;
      throw new AnalysisError(error.code, "Its best return lies in a loop that a round need never leave.", error.path);
    }
  }
  return { value: Math.max(best.value, 0), stakes: patternOf(explorer, graph, best.policy, stakes) };
}

/** Refuses at once where the stakes' own counters, which all move independently, make too many positions together. */
function refuseManyCounts({ explorer, graph }: Played, own: readonly Counter[], stakes: number): void {
  const counts = new Set<string>();
  for (let node = 0; node < graph.size; node++) {
    if (!graph.openings[node]) continue;
    explorer.enter(node);
    counts.add(own.map(({ slot }) => explorer.trial.position.slots[slot]).join());
  }
  const size = graph.size * counts.size ** (stakes - 1);
  if (size <= MAX_POSITIONS * EFFORT) return;
  const names = own.map(({ name }) => `counter_${name}`).join(", ");
  tooLarge(
    `${stakes} stakes each have their own ${names} and share other state, which makes about ${showCount(size)} positions`,
    MAX_POSITIONS * EFFORT,
    "multipliers",
  );
}

/** The best return over a game's multipliers and choices together. Throws an `AnalysisError` if it cannot be solved. */
export function bestStakesOf(played: Played, options: PlayOptions): BestStakes | null {
  const { game, needs } = played.explorer;
  const { lasting } = needs;
  const { cost, multipliers = USUAL_STAKES, layout } = game.program;
  if (!cost || lasting.length === 0) return null;
  const stakes = multipliers.toSorted((a, b) => a - b);
  const own = layout.counters.filter(({ slot, perStake }) => perStake && lasting.includes(slot));
  if (own.length < lasting.length) {
    if (own.length > 0) refuseManyCounts(played, own, stakes.length);
    return bestRatio(game, options, stakes, cost.resource);
  }
  // Each stake is then a game of its own, and no mixture of games returns more than the best of them.
  const best = stakes
    .map((stake) => bestRatio(game, options, [stake], cost.resource))
    .reduce((first, other) => (other.value > first.value * (1 + PRECISION) ? other : first));
  const stakeOf = (multiplier: number): BestStakes["stakes"][number] =>
    best.stakes.find((bet) => bet.multiplier === multiplier) ?? { multiplier, share: 0, at: [] };
  return { value: best.value, stakes: stakes.map(stakeOf) };
}
