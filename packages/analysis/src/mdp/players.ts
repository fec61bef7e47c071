import {
  copyAnswer,
  faceKeysOf,
  moveOf,
  type OpenMove,
  optionsOf,
  randomIndex,
  randomShares,
  standsFor,
} from "@dice/core/engine";
import { RollError } from "@dice/core/runtime";
import { showValue } from "@dice/formula/host";
import { AnalysisError } from "../basics/analysis-error";
import type { Explorer, Option } from "../model/explorer";
import type { Player } from "../model/player";
import type { Play, Policy, PolicyView } from "./play";

function movesIn(options: readonly Option[]): OpenMove[] {
  const moves: OpenMove[] = [];
  for (const { move } of options) if (move) moves.push(move);
  return moves;
}

/** Evenly among the open choices, then the picks, and then the sets of places that pass. */
export const randomPlayer: Player = (_, options) => {
  const moves = movesIn(options);
  return (random) => {
    const option = options[randomIndex(moves, random)];
    if (!option) throw new RangeError("A player was given no options.");
    return option;
  };
};

/** The chance that `randomPlayer` takes each option. */
export function randomPlayerShares(options: readonly Option[]): number[] {
  return options[0]?.move ? randomShares(movesIn(options)) : options.map(() => 1 / options.length);
}

function viewOf(explorer: Explorer, options: readonly Option[]): PolicyView {
  const { machine, phase, game } = explorer;
  const { slots, dice } = machine.position;
  return {
    phaseId: phase.phaseId,
    faces: faceKeysOf(dice),
    options: optionsOf(movesIn(options)),
    ...(game.program.winner && { seat: machine.seat }),
    counters: {
      ...Object.fromEntries(game.program.layout.counters.map(({ name, slot }) => [name, slots[slot] ?? 0])),
      ...(game.program.winner && machine.counterValues()),
    },
    state: machine.storedState(),
  };
}

/** The option that makes this answer, or that selects the same faces. */
function optionFor({ machine, phase }: Explorer, options: readonly Option[], answer: unknown): Option | undefined {
  const { dice } = machine.position;
  try {
    const move = moveOf(copyAnswer(answer), phase, dice.ranks.length);
    return options.find((option) => option.move && standsFor(option.move, move, dice));
  } catch (error) {
    if (error instanceof RollError) return undefined;
    throw error;
  }
}

function policyPlayer(policy: Policy): Player {
  return (explorer, options) => {
    const view = viewOf(explorer, options);
    function refuse(what: string): never {
      const where = `at the phase ${showValue(view.phaseId)}, with the dice [${view.faces.join(", ")}] and the counters ${JSON.stringify(view.counters)}`;
      const open = view.options.map(({ choiceId }) => choiceId).join(", ");
      throw new AnalysisError("bad-play", `The policy ${what} ${where}. Open: ${open}.`, explorer.phase.path);
    }
    let given: unknown;
    try {
      given = policy(view);
    } catch (error) {
      refuse(`threw ${showValue(error instanceof Error ? error.message : String(error))}`);
    }
    const answer = typeof given === "string" ? { choiceId: given } : given;
    const option =
      optionFor(explorer, options, answer) ?? refuse(`gave ${JSON.stringify(given)}, which cannot be chosen`);
    return () => option;
  };
}

/** Has each seat's own player decide for it, from seat 1 on. */
export function bySeat(players: readonly Player[]): Player {
  return (explorer, options) => (players[explorer.machine.seat - 1] ?? randomPlayer)(explorer, options);
}

/** The player of a policy or of random play; undefined for any other. */
export function fixedPlayerOf(play: Play): Player | undefined {
  if (play === "bot")
    throw new AnalysisError("unsolvable", "Bots search by chance, so their play has no exact odds.", "", "simulate");
  return typeof play === "function" ? policyPlayer(play) : play === "random" ? randomPlayer : undefined;
}
