import { type GameState, initialState } from "@dice/core/runtime";
import { own } from "../model/amounts";
import type { Playable, StoredNames } from "../model/moves";

type Named<Value> = Readonly<Record<string, Value>>;
type Rename = <Value>(values: Named<Value>, names: Named<string>, rest: Named<Value> | undefined) => Named<Value>;

function isPlain({ counters, sets }: StoredNames): boolean {
  for (const name in counters) if (counters[name] !== name) return false;
  for (const name in sets) if (sets[name] !== name) return false;
  return true;
}

function renamed(state: GameState, names: StoredNames, rename: Rename, rest?: GameState): GameState {
  const { stakes = rest?.stakes && {}, drawn = rest?.drawn && {}, collected = rest?.collected && {} } = state;
  return {
    ...state,
    counters: rename(state.counters, names.counters, rest?.counters),
    ...(stakes && { stakes: rename(stakes, names.counters, rest?.stakes) }),
    ...(drawn && { drawn: rename(drawn, names.sets, rest?.drawn) }),
    ...(collected && { collected: rename(collected, names.sets, rest?.collected) }),
  };
}

const toConfigNames: Rename = (values, names) =>
  Object.fromEntries(
    Object.entries(names).flatMap(([name, storedName]) => {
      const value = own(values, storedName);
      return value === undefined ? [] : [[name, value]];
    }),
  );

const toStoredNames: Rename = (values, names, rest) => {
  const replaced = new Set(Object.values(names));
  const entries = Object.entries(values);
  return Object.fromEntries([
    ...Object.entries(rest ?? {}).filter(([storedName]) => !replaced.has(storedName)),
    // An imported state may hold names that this config lacks.
    ...entries.filter(([name]) => !Object.hasOwn(names, name)),
    ...entries.filter(([name]) => Object.hasOwn(names, name)).map(([name, value]) => [names[name], value]),
  ]);
};

/** A stored state as a config reads it. */
export function stateUnder({ game, terms: { names } }: Playable, stored: GameState | null): GameState {
  if (stored === null) return initialState(game);
  return isPlain(names) ? stored : renamed(stored, names, toConfigNames);
}

/** What to store for a state that this config gave. Whatever the config does not know is kept from `stored`. */
export function stateToStore({ terms: { names } }: Playable, state: GameState, stored: GameState | null): GameState {
  return isPlain(names) ? state : renamed(state, names, toStoredNames, stored ?? undefined);
}
