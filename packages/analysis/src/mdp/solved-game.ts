import type { Answer, Game, GameState } from "@dice/core/runtime";
import { exactOrElse, ifItFits } from "../basics/analysis-error";
import { answerFor } from "../model/example";
import type { Explorer, Option } from "../model/explorer";
import type { Player } from "../model/player";
import { drawnInSecret } from "../model/unseen";
import { BackwardInduction } from "./backward-induction";
import { bestByInduction, solveFrom } from "./choose-solver";
import { figuresExplorerFor, type InducedChain, inducedChainFrom } from "./induced-chain";
import { type Chains, keptChainsOf, noChains } from "./kept-chains";
import { longRunChainOf } from "./long-run";
import { aimOf, explorerFor, gainFor, type PlayOptions, playsOf, requireOnePlayer } from "./play";
import { bySeat, fixedPlayerOf, randomPlayer } from "./players";
import { bestPolicyOf } from "./policy-iteration";
import { compareOptions } from "./solution";

export interface SolveOptions extends PlayOptions {
  /** Only a new player's first round is listed. */
  readonly firstRoll?: boolean;
  /** Of what faces pay, only this resource is followed. */
  readonly focus?: string;
}

/** A game with no more positions than these is listed whole, so that one chain answers everything. */
export const FEW_POSITIONS = 20_000;

/** To list this many takes a second or two. */
const QUICK_POSITIONS = 500_000;

/** Parts of a game that are kept, each solved from some position on. */
const MOST_PARTS = 8;

/** After this many positions that each needed solving, the whole game is tried. */
const MISSES_BEFORE_WHOLE = 2;

/** The best of these options at a position of a listed game, though they may lack the one that its policy takes. */
function bestByPolicy({ graph, solution }: InducedChain, node: number, options: readonly Option[]): Option | undefined {
  if (!solution) return options[0];
  const first = graph.firstOption[node] ?? 0;
  const taken = options.find(({ index }) => first + index === solution.policy[node]);
  if (taken) return taken;
  const rank = (a: Option, b: Option): number =>
    (solution.allowed[first + b.index] ?? 0) - (solution.allowed[first + a.index] ?? 0) ||
    compareOptions(graph, solution, first + b.index, first + a.index, 3);
  return options.toSorted(rank)[0];
}

/**
 * One game under one way to play, behind every question that is asked of it. It solves only as much as the questions
 * need, and keeps that: all positions for odds, either solver for a player, and the rest of one round for a hint.
 */
export class SolvedGame {
  private reduced: InducedChain | undefined;
  private induction: BackwardInduction | undefined;

  private misses = 0;
  /** It reads stored states for hints. */
  private reader: Explorer | undefined;

  /** `chains` are what is known of it already. Best play of a match shares them with all who ask about the same game. */
  constructor(
    readonly game: Game,
    readonly options: SolveOptions,
    private readonly chains: Chains = game.program.winner && playsOf(game, options).every((play) => play === "best")
      ? keptChainsOf(game, options.request)
      : noChains(),
  ) {}

  /** Every position that a new player can reach, with the option taken at each. Throws an `AnalysisError` if they are too many. */
  chain(): InducedChain {
    aimOf(this.game, this.options);
    if (this.chains.refusal) throw this.chains.refusal;
    this.chains.whole ??= exactOrElse(
      () =>
        inducedChainFrom(figuresExplorerFor(this.game, this.options, { focus: this.options.focus }), this.options, {
          isOneRound: this.options.firstRoll,
        }),
      (refusal) => {
        this.chains.refusal = refusal;
        throw refusal;
      },
    );
    return this.chains.whole;
  }

  /** That chain, with all that its steps pay, if it has been listed or should be quick to list. */
  chainAtHand(): InducedChain | undefined {
    const { induction, options } = this;
    if (options.focus !== undefined || options.firstRoll) return undefined;
    const isQuick = !this.game.program.hasChoices || (induction && induction.positions <= QUICK_POSITIONS);
    return isQuick ? ifItFits(() => this.chain()) : this.chains.whole;
  }

  /** That chain or, where it would be large, a smaller one with the same long-run figures per round. */
  longRun(): InducedChain {
    if (!this.reduced && !this.chains.whole && !this.options.firstRoll) {
      const reduced = this.options.focus === undefined ? longRunChainOf(this.game, this.options) : undefined;
      if (reduced && reduced.graph.size * (reduced.standsFor ?? 1) > FEW_POSITIONS) this.reduced = reduced;
    }
    return this.reduced ?? this.chain();
  }

  /** What best or worst play gains per round in the long run, and how many positions were solved to find that. */
  gain(): { gain: number; positions: number } {
    const { game, options } = this;
    requireOnePlayer(game, "The mean of best play");
    const solved = longRunChainOf(game, options) ?? this.solveWhole();
    if (solved instanceof BackwardInduction)
      return { gain: solved.optionValuesAt(explorerFor(game, options))[0] ?? 0, positions: solved.positions };
    const { explorer, graph, solution } = solved;
    const { valueFunction } = solution ?? bestPolicyOf(explorer, graph, gainFor(game, options));
    return { gain: valueFunction[0][0] ?? 0, positions: graph.size };
  }

  /** Whoever the options say makes the choices. Best and worst play are solved first. */
  player(): Player {
    const { game, options } = this;
    if (!game.program.hasChoices) return randomPlayer;
    const fixed = playsOf(game, options).map(fixedPlayerOf);
    if (fixed.includes(undefined)) this.solveWhole();
    const solved: Player = (explorer, open) => {
      const best = this.bestOption(explorer, open);
      return best ? () => best : randomPlayer(explorer, open);
    };
    return bySeat(fixed.map((player) => player ?? solved));
  }

  /** The best of these options at an explorer's position, if that has been listed and solved. */
  lookUp(at: Explorer, options: readonly Option[]): Option | undefined {
    const { whole, parts } = this.chains;
    for (const chain of whole ? [whole, ...parts] : parts) {
      chain.explorer.takePosition(at);
      const node = chain.explorer.positions.numberOf(0, false);
      if (node >= 0 && chain.solution?.policy[node] !== -1) return bestByPolicy(chain, node, options);
    }
    return undefined;
  }

  /** Keeps a chain that was solved from some position on, and gives the best of these options there. */
  addPart(part: InducedChain, options: readonly Option[]): Option | undefined {
    const { parts } = this.chains;
    parts.unshift(part);
    parts.length = Math.min(parts.length, MOST_PARTS);
    return bestByPolicy(part, 0, options);
  }

  /** The best answer in a stored state that waits for one, in a round with this game's request. */
  hint(state: GameState): Answer | null {
    // The rest of one round does not show how its counters came about.
    if (!this.reader && drawnInSecret(this.game).length > 0) this.solveWhole();
    this.reader ??= explorerFor(this.game, this.options);
    const explorer = this.reader;
    const { machine, positions } = explorer;
    machine.resume(state);
    const { dice, held } = machine.position;
    positions.forget();
    const best = this.bestOption(explorer, explorer.optionsHere());
    Object.assign(machine.position, { dice, held });
    return best ? answerFor(explorer, best, state.round?.seat) : null;
  }

  private solveWhole(): InducedChain | BackwardInduction {
    if (this.game.program.winner) return this.chain();
    const solved = this.chains.whole ?? solveFrom(explorerFor(this.game, this.options), this.options);
    if (solved instanceof BackwardInduction) this.induction = solved;
    else this.chains.whole = solved;
    return solved;
  }

  /** The best of these options at an explorer's position. Other explorers solve it, so that one stays where it is. */
  private bestOption(at: Explorer, options: readonly Option[]): Option | undefined {
    const known = this.lookUp(at, options);
    if (known) return known;
    const { induction } = this;
    // Backward induction may have solved one branch of a game, and still be refused in another that has a loop.
    const induced = induction && ifItFits(() => bestByInduction(induction, at, options, this.options));
    if (induced) return induced;
    if (!this.chains.whole && ++this.misses === MISSES_BEFORE_WHOLE + 1 && ifItFits(() => this.chain()))
      return this.bestOption(at, options);
    const solved = solveFrom(at, this.options, { isOneRound: true, seesHidden: true });
    if (solved instanceof BackwardInduction) {
      this.induction = solved;
      return bestByInduction(solved, at, options, this.options);
    }
    return this.addPart(solved, options);
  }
}
