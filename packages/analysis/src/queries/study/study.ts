import type { DiceSet, Die } from "@dice/core/engine";
import { type Answer, choicesOf, type Game, type GameState } from "@dice/core/runtime";
import { MAX_POSITIONS } from "../../basics/limits";
import type { Guarantee, Wait } from "../../markov/hitting-time";
import type { InducedChain } from "../../mdp/induced-chain";
import { noChains } from "../../mdp/kept-chains";
import type { Levers } from "../../mdp/mixing";
import { underOtherPlay } from "../../mdp/other-play";
import { type Play, type PlayOptions, playNameOf } from "../../mdp/play";
import { SolvedGame, type SolveOptions } from "../../mdp/solved-game";
import { type BestStakes, bestStakesOf } from "../../mdp/stakes";
import { type StrategyOptions, type StrategyTable, strategyFrom } from "../../mdp/strategy-table";
import { byEvent, eventsNamedAny, type Group } from "../../model/events";
import { rowsUnder } from "../../model/graph";
import { valuationOf, worthSpent } from "../../model/valuation";
import type { Odds, SeatOdds } from "../odds/figures";
import { newPlayersOf } from "../odds/new-players";
import { type OddsOptions, oddsFrom } from "../odds/odds";
import { type Distribution, NEW_PLAYER, roundsFrom } from "../odds/round-flow";
import { seatOddsFrom } from "../odds/seat-odds";
import { openingsIn } from "../odds/stretch";
import { chanceThat } from "../odds/tally";
import { guaranteeIn, openingsOf, Waits } from "../odds/waits";
import { type SessionOdds, type SessionOptions, sessionOf } from "../session/session";
import { chancesByState, type FaceChances, meanChances } from "./faces";
import { FreePlay } from "./free-play";
import { joinMarginals, marginalsOf } from "./marginals";
import { type PhaseOdds, phasesOf } from "./phases";
import { type Ramp, rampsOf } from "./ramps";
import { earlyCounts, visitsOf } from "./visits";

/** The most positions that a walk in search of an endless run of misses may pass. */
const LONGEST_WALK = 100_000;

function listedNow(game: Game, options: SolveOptions): SolvedGame {
  const solved = new SolvedGame(game, { ...options, focus: options.focus ?? marginalsOf(game, options)[0] });
  solved.longRun();
  return solved;
}

/** A game that is explored and solved once, and then asked many things. Throws as `exactOdds` does. */
export class Study {
  private longRun: Distribution<number> | undefined;
  private first: SolvedGame | undefined;
  private visits: Float64Array | undefined;
  private waits: Waits | undefined;

  /** With `firstRoll` it knows only a new player's first round, which often fits where the whole game does not. */
  constructor(
    readonly game: Game,
    private readonly options: SolveOptions = {},
    private readonly solved: SolvedGame = listedNow(game, options),
  ) {}

  /** The transitions between positions. The work of most questions grows with them. */
  get size(): number {
    const { graph, standsFor = 1 } = this.longRunChain;
    return graph.to.length * (graph.size * standsFor > MAX_POSITIONS ? 1 : standsFor);
  }

  odds(options: Omit<OddsOptions, keyof PlayOptions> = {}): Odds {
    const all = { ...this.options, ...options };
    const { wait, firstRoll, stretch, distributions } = all;
    const chain = firstRoll ? this.firstRound() : stretch ? this.induced : this.longRunChain;
    const own = oddsFrom(chain, { ...all, wait: undefined }, firstRoll || stretch ? undefined : this.start);
    const others = this.options.focus === undefined ? marginalsOf(this.game, this.options).slice(1) : [];
    const marginals = others.map((focus) => {
      const study = new Study(this.game, { ...this.options, focus });
      const odds = study.odds({ firstRoll, stretch, distributions, wait: undefined, bestStakes: false });
      const newPlayers = own.newPlayers ? newPlayersOf(study.longRunChain, (resource) => resource === focus) : null;
      return { focus, odds, newPlayers };
    });
    const joined = (): Odds => {
      const newPlayers = own.newPlayers ? newPlayersOf(chain, (resource) => !others.includes(resource)) : null;
      return joinMarginals(this.game, { ...own, ...(newPlayers && { newPlayers }) }, marginals);
    };
    return {
      ...(marginals.length > 0 ? joined() : own),
      ...(wait !== undefined && { wait: this.wait([wait]) }),
    };
  }

  /** `seats` alone, which takes far less time than all the odds; empty for a game for one. */
  seats(): SeatOdds[] {
    return this.game.program.winner ? seatOddsFrom(this.induced, this.options) : [];
  }

  /** Whether a call can fail, under this play or another that was weighed. */
  get canFail(): boolean {
    return this.longRunChain.graph.failures.size > 0;
  }

  /** The same game with another way to choose. From best or worst play, nothing is explored again. */
  under(play: Extract<Play, string>): Study {
    const { game, longRunChain: induced } = this;
    const options = { ...this.options, play };
    const isReused = play !== "bot" && induced.solution && !induced.standsFor && playNameOf(this.options) !== "mixed";
    return new Study(
      game,
      options,
      isReused ? new SolvedGame(game, options, { ...noChains(), whole: underOtherPlay(induced, options) }) : undefined,
    );
  }

  /** `rtpBestStakes` alone. Where that has a note, this throws an `AnalysisError`. */
  bestStakes(): BestStakes | null {
    const valuation = valuationOf(this.game);
    const isSpent = this.longRunChain.graph.labels.some((step) => worthSpent(step, valuation) > 0);
    return isSpent ? bestStakesOf(this.longRunChain, this.options) : null;
  }

  /** The best that a player can do who also varies the stake, the dice set, or both. */
  freePlay(levers: Levers): FreePlay {
    // A match's own chain sets its seats against each other, and here they work together.
    const isOwnChainOfUse = !this.options.firstRoll && !this.game.program.winner;
    return new FreePlay(this.game, this.options, levers, isOwnChainOfUse ? this.longRunChain : undefined);
  }

  phases(): PhaseOdds[] {
    return phasesOf(this.longRunChain, this.roundVisits());
  }

  ramps(): Ramp[] {
    return rampsOf(this.longRunChain, this.roundVisits());
  }

  /** The chances of a die's faces, in its own order, as the mean over its throws; none if it is not thrown. */
  faces(set: DiceSet, die: Die, { firstRoll }: Pick<OddsOptions, "firstRoll"> = {}): number[] {
    const chain = firstRoll ? this.firstRound() : this.longRunChain;
    return meanChances(chain, firstRoll ? visitsOf(chain, NEW_PLAYER) : this.roundVisits(), set, die);
  }

  /** The chances that a die's throws really have in a new player's first round, which may be several. */
  firstFaces(set: DiceSet, die: Die): FaceChances[] {
    const chain = this.firstRound();
    return chancesByState(chain, visitsOf(chain, NEW_PLAYER), set, die);
  }

  /** How often each thing comes before the long run begins. For what never comes after that, it is a player's total. */
  earlyCounts(): Record<Group, Record<string, number>> {
    const counts = earlyCounts(this.induced);
    return byEvent(this.induced.explorer.machine.names, (event) => counts[event] ?? 0);
  }

  /** The chance that a round has any one of these, named as `OddsOptions.wait` takes them. */
  chanceOfAny(keys: readonly string[], { firstRoll }: Pick<OddsOptions, "firstRoll"> = {}): number {
    const [start, awaited] = [firstRoll ? NEW_PLAYER : this.start, this.eventsOf(keys)];
    const rounds = roundsFrom(
      firstRoll ? this.firstRound() : this.longRunChain,
      start.map(([node]) => node),
    );
    return Math.min(
      1,
      chanceThat(rounds, start, ({ events }) => events.some((event) => awaited.has(event))),
    );
  }

  /** The wait for any one of them. */
  wait(keys: readonly string[]): Wait {
    this.waits ??= new Waits(this.induced);
    return this.waits.wait(keys);
  }

  /** The longest such wait. In a study of best or worst play it holds whatever the player chooses, unless `anyPlay` is false. */
  guarantee(keys: readonly string[], { anyPlay = true }: { readonly anyPlay?: boolean } = {}): Guarantee {
    const { induced } = this;
    if (anyPlay && this.canMissForEver(keys)) return { first: null, always: null };
    return guaranteeIn(anyPlay ? { ...induced, rows: rowsUnder(induced.graph) } : induced, this.eventsOf(keys));
  }

  /** `strategyOf`, for a study of best or worst play. */
  strategy({ limit }: Pick<StrategyOptions, "limit"> = {}): StrategyTable {
    return strategyFrom(this.induced, { ...this.options, limit });
  }

  /** `bestChoice`, for a study of best or worst play and a round with its request. */
  bestChoice(state: GameState): Answer | null {
    const play = playNameOf(this.options);
    const isAsked = (play === "best" || play === "worst") && choicesOf(this.game, state)?.options.length;
    return isAsked ? this.solved.hint(state) : null;
  }

  /** `sessionOdds` for this play, within a share of its usual limits. */
  session(terms: Omit<SessionOptions, keyof PlayOptions>, effort: number = 1): SessionOdds {
    return sessionOf(this.solved, terms, effort);
  }

  private get induced(): InducedChain {
    return this.solved.chain();
  }

  private get longRunChain(): InducedChain {
    return this.solved.longRun();
  }

  /** A chain that is right about a new player's first round. */
  private firstRound(): InducedChain {
    if (!this.longRunChain.standsFor) return this.longRunChain;
    this.first ??= new SolvedGame(this.game, { ...this.solved.options, firstRoll: true });
    return this.first.chain();
  }

  /** Where the rounds that it tells of begin. */
  private get start(): Distribution<number> {
    this.longRun ??= this.options.firstRoll ? NEW_PLAYER : openingsIn(this.longRunChain, openingsOf(this.longRunChain));
    return this.longRun;
  }

  private eventsOf(keys: readonly string[]): Set<number> {
    return eventsNamedAny(this.longRunChain.explorer.machine.names, keys);
  }

  private roundVisits(): Float64Array {
    this.visits ??= visitsOf(this.longRunChain, this.start);
    return this.visits;
  }

  /** Most things are not guaranteed, and one walk that misses them and begins a round where it began another shows it. */
  private canMissForEver(keys: readonly string[]): boolean {
    const { firstOption, firstTransition, labels, labelIds, openings, to } = this.induced.graph;
    const awaited = this.eventsOf(keys);
    const seen = new Set([0]);
    for (let node = 0; node >= 0 && seen.size < LONGEST_WALK; seen.add(node)) {
      const [first = 0, end = 0] = [node, node + 1].map((at) => firstTransition[firstOption[at] ?? 0]);
      node = -1;
      for (let transition = first; transition < end; transition++) {
        const next = to[transition] ?? 0;
        if (labels[labelIds[transition] ?? 0]?.events.some((event) => awaited.has(event))) continue;
        if (seen.has(next) && openings[next]) return true;
        if (node < 0 && !seen.has(next)) node = next;
      }
    }
    return false;
  }
}
