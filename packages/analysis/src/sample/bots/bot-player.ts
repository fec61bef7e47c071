import type { Game } from "@dice/core/runtime";
import { MAX_BOUND, seededRandom } from "@dice/random";
import { explorerFor, type PlayOptions } from "../../mdp/play";
import type { Player } from "../../model/player";
import { RoundSampler } from "../round-sampler";
import { Searcher } from "./searcher";
import { placeOf } from "./walker";

/** A simulation makes very many moves, so each gets only this many playouts, or this many for each open move if that is more. */
const FEWEST_PLAYOUTS = 32;
const PLAYOUTS_EACH = 3;

/** The cost of a round is judged from as many as take this many steps. */
const PILOT_STEPS = 50_000;

function searcherFor(game: Game, { request, secondsPerRoll }: PlayOptions): Searcher {
  return new Searcher(explorerFor(game, { request, secondsPerRoll }, { keepsSeat: true }));
}

/** A bot for simulations. It draws one number for each search, and keeps nothing that could change a later one. */
export function botPlayer(game: Game, options: PlayOptions, searcher: Searcher = searcherFor(game, options)): Player {
  const horizon = searcher.horizonAtStart();
  return ({ machine }, options) => {
    const [place, [first]] = [placeOf(machine), options];
    if (!first) throw new RangeError("A player was given no options.");
    if (options.length === 1) return () => first;
    const budget = { playouts: Math.max(FEWEST_PLAYOUTS, PLAYOUTS_EACH * options.length), elapsed: () => 0 };
    return (random) => searcher.best(place, options, seededRandom(random.int(MAX_BOUND)), budget, horizon) ?? first;
  };
}

/** About how many steps a round takes if bots make all its choices, counting those that they try out. */
export function stepsWithBots(game: Game, options: PlayOptions): number {
  const searcher = searcherFor(game, options);
  const sampler = new RoundSampler(explorerFor(game, { ...options, play: "bot" }), botPlayer(game, options, searcher));
  let rounds = 0;
  sampler.startPlayer(seededRandom("pilot"));
  for (; searcher.steps + sampler.entries < PILOT_STEPS; rounds++) sampler.round();
  return (searcher.steps + sampler.entries) / rounds;
}
