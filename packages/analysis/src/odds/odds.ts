import type { Game } from "@dice/core/runtime";
import { unknownName } from "@dice/formula/host";
import { AnalysisError } from "../analysis-error";
import { longRun } from "../markov/long-run";
import { guaranteeFor, waitFor } from "../markov/wait";
import { type EventNames, firstEvent } from "../model/events";
import type { PlayOptions } from "../model/trial";
import { Enumerator } from "./enumerator";
import type { Guarantee, Odds, Wait } from "./figures";
import { OddsTally } from "./odds-tally";
import { type StateChain, stateChainOf } from "./state-chain";

export interface OddsOptions extends PlayOptions {
  /** A rule, result or mode to give the `wait` for. Where two share a name, `rule:`, `result:` or `mode:` picks one. */
  readonly wait?: string;
  /** Gives the odds of a new player's first roll in place of the long-run ones. */
  readonly firstRoll?: boolean;
}

const AWAITED = [
  { prefix: "rule:", group: "rules" },
  { prefix: "result:", group: "results" },
  { prefix: "mode:", group: "modes" },
] as const;

function eventsNamed(names: EventNames, key: string): number[] {
  const events = AWAITED.flatMap(({ prefix, group }) => {
    const index = names[group].findIndex((name) => name === key || prefix + name === key);
    return index < 0 ? [] : [firstEvent(names, group) + index];
  });
  if (events.length > 0) return events;
  const known = AWAITED.flatMap(({ group }) => names[group]);
  throw new AnalysisError("bad-option", unknownName("rule, result or mode", key, known, "").message);
}

function waitIn({ moves, states }: StateChain, events: readonly number[]): Wait {
  return waitFor(moves, (move) => move.events.some((event) => events.includes(event)), states);
}

/**
 * A game's exact odds, from playing every way in which a roll can go; for a game with state, its long-run odds.
 * Throws an `AnalysisError` if the job is too large or a draw is continuous, and a `RollError` for a bad request.
 */
export function exactOdds(game: Game, options: OddsOptions = {}): Odds {
  return oddsFrom(new Enumerator(game, options), options);
}

/** `exactOdds`, for a caller that has looked at the size of the job first. */
export function oddsFrom(enumerator: Enumerator, options: OddsOptions = {}): Odds {
  const { trial, space, combinations } = enumerator;
  const awaited = options.wait === undefined ? undefined : eventsNamed(trial.names, options.wait);
  const isExact = space.span === 1;
  const tally = new OddsTally(trial, isExact);
  const chain =
    (isExact || options.firstRoll) && !awaited
      ? undefined
      : stateChainOf(enumerator, new Set(awaited), (state) => tally.noteFailure(() => enumerator.example(state)));
  const states = chain?.states ?? [space.fresh];
  for (const [number, share] of chain && !options.firstRoll ? longRun(chain.moves, states) : [[0, 1] as const]) {
    const state = states[number] ?? space.fresh;
    const example = (): ReturnType<Enumerator["example"]> => enumerator.example(state);
    enumerator.eachPath(state, (hand) =>
      tally.add(share * enumerator.probability(hand), isExact ? enumerator.exact(hand) : undefined, example),
    );
  }
  return {
    ...tally.figures(),
    combinations,
    states: states.length,
    ...(chain && awaited && { wait: waitIn(chain, awaited) }),
  };
}

/** The waits for several keys, as `OddsOptions.wait` takes them, from one exploration of the states. */
export function waitsFor(game: Game, keys: readonly string[], options: PlayOptions = {}): Record<string, Wait> {
  const enumerator = new Enumerator(game, options);
  const awaited = keys.map((key) => ({ key, events: eventsNamed(enumerator.trial.names, key) }));
  const chain = stateChainOf(enumerator, new Set(awaited.flatMap(({ events }) => events)));
  return Object.fromEntries(awaited.map(({ key, events }) => [key, waitIn(chain, events)]));
}

/** For each list of keys, as `OddsOptions.wait` takes them, the most rolls that it takes until any one of them comes. */
export function guaranteesFor(
  game: Game,
  lists: readonly (readonly string[])[],
  options: PlayOptions = {},
): Guarantee[] {
  const enumerator = new Enumerator(game, options);
  const awaited = lists.map((keys) => keys.flatMap((key) => eventsNamed(enumerator.trial.names, key)));
  const { moves } = stateChainOf(enumerator, new Set(awaited.flat()));
  return awaited.map((events) => guaranteeFor(moves, (move) => move.events.some((event) => events.includes(event))));
}
