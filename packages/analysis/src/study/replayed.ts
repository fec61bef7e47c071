import { KINDS, rowsUnder } from "../graph/graph";
import { BestPlay, rewardsOf } from "../solve/best-play";
import { gainFor, type PlayOptions } from "../solve/play";
import { type Played, requireEnding } from "../solve/played";
import { randomShares } from "../solve/players";

/** Random play, on a graph that has every option. Its figures have no fractions. */
export function atRandom({ explorer, graph }: Played): Played {
  const { firstOption, firstMove, kinds } = graph;
  const chances = graph.chances.slice();
  for (let node = 0; node < graph.size; node++) {
    const first = firstOption[node] ?? 0;
    if (kinds[node] !== KINDS.choice || (firstOption[node + 1] ?? 0) - first < 2) continue;
    explorer.enter(node);
    randomShares(explorer.optionsHere()).forEach((share, option) => {
      for (let move = firstMove[first + option] ?? 0; move < (firstMove[first + option + 1] ?? 0); move++)
        chances[move] = (chances[move] ?? 0) * share;
    });
  }
  return { explorer, graph: { ...graph, chances, exact: undefined }, rows: rowsUnder(graph), solution: undefined };
}

/** Best, worst or random play, on a graph that has every option. */
export function replayed(played: Played, options: PlayOptions): Played {
  if (options.play === "random") {
    const random = atRandom(played);
    requireEnding(random);
    return random;
  }
  const { explorer, graph } = played;
  const solution = new BestPlay(explorer, graph, options.onProgress).solve(
    rewardsOf(graph, gainFor(explorer.game, options)),
  );
  return { explorer, graph, rows: rowsUnder(graph, solution.policy), solution };
}
