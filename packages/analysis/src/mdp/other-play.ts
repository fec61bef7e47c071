import { usageOfAll } from "@dice/core/engine";
import { Interner } from "../math/interner";
import type { Explorer } from "../model/explorer";
import { KINDS, rowsUnder } from "../model/graph";
import { slotsRead } from "../model/liveness";
import { type InducedChain, requireEnding, solvedChainOf } from "./induced-chain";
import type { PlayOptions } from "./play";
import { randomPlayerShares } from "./players";

/** The chance that random play takes each option of a position. Positions whose choices see the same are listed once. */
function randomSharesIn(explorer: Explorer): (node: number) => readonly number[] {
  const { game, positions, machine } = explorer;
  const tested = game.program.phases.map(({ choices = [] }) =>
    slotsRead(game, usageOfAll(choices.map(({ rule }) => rule.matcherUsage))),
  );
  const keys = new Interner();
  const known: (readonly number[])[] = [];
  return (node) => {
    explorer.enter(node);
    const stage = positions.stageOf(node);
    for (const word of [stage, positions.diceOf(node), explorer.request, machine.position.boost]) keys.add(word);
    for (const slot of tested[stage] ?? []) keys.add(positions.slots[slot] ?? 0);
    const key = keys.intern();
    known[key] ??= randomPlayerShares(explorer.optionsHere());
    return known[key];
  };
}

/** Random play, on a graph that has every option. Its figures have no fractions. */
function atRandom({ explorer, graph }: InducedChain): InducedChain {
  const { firstOption, firstTransition, kinds } = graph;
  const chances = graph.chances.slice();
  const sharesAt = randomSharesIn(explorer);
  for (let node = 0; node < graph.size; node++) {
    const first = firstOption[node] ?? 0;
    if (kinds[node] !== KINDS.choice || (firstOption[node + 1] ?? 0) - first < 2) continue;
    sharesAt(node).forEach((share, option) => {
      for (
        let transition = firstTransition[first + option] ?? 0;
        transition < (firstTransition[first + option + 1] ?? 0);
        transition++
      )
        chances[transition] = (chances[transition] ?? 0) * share;
    });
  }
  return { explorer, graph: { ...graph, chances, exact: undefined }, rows: rowsUnder(graph), solution: undefined };
}

/** Best, worst or random play, on a graph that has every option. */
export function underOtherPlay(induced: InducedChain, options: PlayOptions): InducedChain {
  if (options.play === "random") {
    const random = atRandom(induced);
    requireEnding(random);
    return random;
  }
  return solvedChainOf(induced.explorer, induced.graph, options);
}
