import type { DiceSet, Die } from "@dice/core/engine";
import { type Answer, choicesOf, type Game, type GameState } from "@dice/core/runtime";
import { byEvent, eventsNamed, type Group } from "../graph/events";
import type { Guarantee, Wait } from "../math/wait";
import { type SessionOdds, type SessionOptions, sessionWith } from "../session/session";
import type { Odds } from "../solve/figures";
import type { Crowd } from "../solve/flow";
import { type OddsOptions, oddsFrom } from "../solve/odds";
import { explorerFor, type PLAYS, type PlayOptions } from "../solve/play";
import { type Played, playedOf } from "../solve/played";
import { stakeBound } from "../solve/stake-bound";
import { EFFORT, ownCounters } from "../solve/stakes";
import { answerIn, playerFor, Strategy } from "../solve/strategy";
import { openingsIn } from "../solve/stretch";
import { openingsOf, Waits } from "../solve/waits";
import { meanChances } from "./faces";
import { type PhaseOdds, phasesOf } from "./phases";
import { type Ramp, rampsOf } from "./ramps";
import { atRandom, replayed } from "./replayed";
import { chanceOfAny, earlyCounts, visitsOf } from "./visits";

/** The most positions that a walk in search of an endless run of misses may pass. */
const LONGEST_WALK = 100_000;

/** A game that is explored and solved once, and then asked many things. Throws as `exactOdds` does. */
export class Study {
  private readonly start: Crowd<number>;
  private visits: Float64Array | undefined;
  private waits: Waits | undefined;
  private anyPlay: Waits | undefined;

  /** With `firstRoll` it knows only a new player's first round, which often fits where the whole game does not. */
  constructor(
    readonly game: Game,
    private readonly options: PlayOptions & Pick<OddsOptions, "firstRoll"> = {},
    private readonly played: Played = playedOf(game, options, { isOneRound: options.firstRoll }),
  ) {
    this.start = options.firstRoll ? [[0, 1]] : openingsIn(this.played, openingsOf(this.played));
  }

  /** The moves between positions. The work of most questions grows with them. */
  get size(): number {
    return this.played.graph.to.length;
  }

  odds(options: Pick<OddsOptions, "firstRoll" | "stretch" | "bestStakes"> = {}): Odds {
    const all = { ...this.options, ...options };
    return oddsFrom(this.played, all, all.firstRoll || all.stretch ? undefined : this.start);
  }

  /** The same game with another way to choose. From best or worst play, nothing is explored again. */
  under(play: (typeof PLAYS)[number]): Study {
    const { game, played } = this;
    const options = { ...this.options, play };
    return new Study(game, options, played.solution && replayed(played, options));
  }

  /** A return that no pattern of these stakes can pass; null unless they have counters of their own, which make it quick. */
  stakeBound(stakes: readonly number[]): number | null {
    const { played, options } = this;
    return ownCounters(played.explorer).length > 0 ? stakeBound(played, options, stakes, EFFORT) : null;
  }

  phases(): PhaseOdds[] {
    return phasesOf(this.played, this.roundVisits());
  }

  ramps(): Ramp[] {
    return rampsOf(this.played, this.roundVisits());
  }

  /** The chances of a die's faces, in its own order, as the mean over its throws; none if it is not thrown. */
  faces(set: DiceSet, die: Die, { firstRoll }: Pick<OddsOptions, "firstRoll"> = {}): number[] {
    return meanChances(this.played, firstRoll ? visitsOf(this.played, [[0, 1]]) : this.roundVisits(), set, die);
  }

  /** How often each thing comes before the long run begins. For what never comes after that, it is a player's total. */
  earlyCounts(): Record<Group, Record<string, number>> {
    const counts = earlyCounts(this.played);
    return byEvent(this.played.explorer.trial.names, (event) => counts[event] ?? 0);
  }

  /** The chance that a round has any one of these, named as `OddsOptions.wait` takes them. */
  chanceOfAny(keys: readonly string[], { firstRoll }: Pick<OddsOptions, "firstRoll"> = {}): number {
    return chanceOfAny(this.played, firstRoll ? [[0, 1]] : this.start, this.eventsOf(keys));
  }

  /** The wait for any one of them. */
  wait(keys: readonly string[]): Wait {
    this.waits ??= new Waits(this.played);
    return this.waits.wait(keys);
  }

  /** The same. In a study of best or worst play, it holds whatever the player chooses. */
  guarantee(keys: readonly string[]): Guarantee {
    if (this.canMissForEver(keys)) return { first: null, always: null };
    this.anyPlay ??= new Waits(this.played.solution ? atRandom(this.played) : this.played);
    return this.anyPlay.guarantee(keys);
  }

  /** `bestChoice`, for a study of best or worst play and a round with its request, without solving the game again. */
  bestChoice(state: GameState): Answer | null {
    const { game, options, played } = this;
    if (!played.solution || !choicesOf(game, state)?.options.length) return null;
    const strategy = new Strategy(game, options);
    strategy.solveWhole(played);
    return answerIn(state, strategy, explorerFor(game, options));
  }

  /** `sessionOdds` for this play, within a share of its usual limits. */
  session(terms: Omit<SessionOptions, keyof PlayOptions>, effort: number = 1): SessionOdds {
    const { game, options, played } = this;
    return sessionWith(game, { ...options, ...terms }, () => playerFor(game, options, played), effort);
  }

  private eventsOf(keys: readonly string[]): Set<number> {
    return new Set(keys.flatMap((key) => eventsNamed(this.played.explorer.trial.names, key)));
  }

  private roundVisits(): Float64Array {
    this.visits ??= visitsOf(this.played, this.start);
    return this.visits;
  }

  /** Most things are not guaranteed, and one walk that misses them and begins a round where it began another shows it. */
  private canMissForEver(keys: readonly string[]): boolean {
    const { firstOption, firstMove, footprints, labels, openings, to } = this.played.graph;
    const awaited = this.eventsOf(keys);
    const seen = new Set([0]);
    for (let node = 0; node >= 0 && seen.size < LONGEST_WALK; seen.add(node)) {
      const [first = 0, end = 0] = [node, node + 1].map((at) => firstMove[firstOption[at] ?? 0]);
      node = -1;
      for (let move = first; move < end; move++) {
        const next = to[move] ?? 0;
        if (footprints[labels[move] ?? 0]?.events.some((event) => awaited.has(event))) continue;
        if (seen.has(next) && openings[next]) return true;
        if (node < 0 && !seen.has(next)) node = next;
      }
    }
    return false;
  }
}
