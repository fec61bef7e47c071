import { type Chain, type Coordinates, subchain } from "./chain";
import { componentsOf } from "./components";
import { normalise } from "./rates";
import { stationary } from "./stationary";

/** The chance of ending in each closed class: how often each is the exit taken, if every exit leads back to the start. */
function chancesOfEnding(chain: Chain, coordinates: Coordinates, classes: readonly (readonly number[])[]): number[] {
  if (classes.length === 1) return [1];
  const classOf = new Map(classes.flatMap((states, index) => states.map((state) => [state, index] as const)));
  const passing = Array.from(chain.keys()).filter((state) => !classOf.has(state));
  const looped = subchain(chain, passing, classes.length, ({ to }) => classOf.get(to));
  const shares = stationary(
    looped,
    passing.map((state) => coordinates[state]),
  );
  return Array.from(normalise(shares.slice(passing.length)));
}

/**
 * The share of its rolls that a player who starts in state 0 spends in each state, in the long run.
 * It is a time average, so periodic chains have one too. States that are left for good are not listed.
 */
export function longRun(chain: Chain, coordinates: Coordinates = []): Map<number, number> {
  const classes = componentsOf(chain).filter((states) => {
    const inside = new Set(states);
    return states.every((state) => chain[state]?.every(({ to }) => inside.has(to)));
  });
  const chances = chancesOfEnding(chain, coordinates, classes);
  const shares = new Map<number, number>();
  classes.forEach((states, index) => {
    const within = stationary(
      states.length === chain.length ? chain : subchain(chain, states),
      states.map((state) => coordinates[state]),
    );
    states.forEach((state, place) => {
      shares.set(state, (chances[index] ?? 0) * (within[place] ?? 0));
    });
  });
  return shares;
}
