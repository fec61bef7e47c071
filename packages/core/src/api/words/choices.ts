import { faceKeysOf, makeDice } from "../../dice/dice";
import { answerOf, copyAnswer, costIn, moveOf, pickOf } from "../../machine/answers";
import type { Machine } from "../../machine/machine";
import { movesOf, openOffers, passes, priceOf } from "../../machine/moves";
import { readPosition, view } from "../../machine/scene";
import type { Answer, Cost, Move } from "../../model/move";
import type { Choice, Phase, RuleAction } from "../../model/rules";
import type { GameState, Rewards } from "../../model/stored";
import type { Usage } from "../../model/usage";
import { readFacts } from "../../rules/shortlists";
import { writesTo } from "../../rules/summaries";
import { resumeRound } from "../enter";
import type { Game } from "../game";
import { snapshotFor } from "../open-state";
import { withMachine } from "../with-machine";
import { counterWords } from "./counters";
import { type PickWords, pickWords } from "./picks";
import { mayBoostSecretly, paidBy, publicPayers } from "./preview";
import { scoredBy, settingOf } from "./seats";
import { isPublic } from "./secrets";
import type { Speaker } from "./speaker";

/** An answer that `choose` would take, and what it comes to. */
export interface MoveWords extends Answer {
  /** The choice's, read with these picks and dice. */
  readonly label: string;
  /** What its own step pays. Null if that is drawn, or depends on what the player may not see. */
  readonly pays: Rewards | null;
  readonly cost: Cost | null;
  /** Only in a match: what its own step adds to the player's score, unless that is drawn or secret. */
  readonly scores?: number;
}

/** What becomes of the dice that a player selects: they stay for the next throw, leave the table, are left out of it, or only count. */
export type Selecting = "keep" | "spend" | "set-aside" | "use";

export interface ChoiceWords {
  readonly choiceId: string;
  /** Read before any die is selected, and with "…" for what depends on a pick. */
  readonly label: string;
  readonly selecting: Selecting | null;
  readonly picks: readonly PickWords[];
  /** Null while it is open. `reason` is its `closed:` label, or else the counters that close it; it may be empty. */
  readonly closed: { readonly byDice: boolean; readonly reason: string } | null;
  /** Every open move; null if there may be too many to list. */
  readonly moves: readonly MoveWords[] | null;
}

/** What a round waits for. */
export interface WaitingWords {
  readonly phase: string;
  readonly faces: readonly string[];
  /** Closed ones too, but for those that something secret closes. */
  readonly choices: readonly ChoiceWords[];
}

/** Over all the choices of a phase. One selection among ten dice has 1,024 moves. */
const MOST_MOVES = 2100;

/** The indexes of the counters that a part of the config reads. */
function countersIn({ variables }: Usage): number[] {
  return Array.from(variables.keys()).flatMap(({ counter }) => counter ?? []);
}

export function selectingOf({ program }: Game, { config, rule }: Choice): Selecting | null {
  if (!config.select) return null;
  const effects = rule.actions.map(({ summary }) => summary.dice);
  if (effects.includes("removes")) return "spend";
  if (effects.includes("holds")) return "keep";
  const changesThrow = Array.from(program.diceSets.values())
    .flatMap(({ count, usage }) => (count ? countersIn(usage) : []))
    .some((index) => writesTo(rule, program.layout.counters[index]?.slot ?? -1).length > 0);
  return changesThrow ? "set-aside" : "use";
}

function payersOf({ program, position }: Machine, { rule }: Choice): RuleAction[] | undefined {
  return position.boost !== 1 && mayBoostSecretly(program) ? undefined : publicPayers(rule);
}

function describeMove(machine: Machine, speaker: Speaker, move: Move, payers: RuleAction[] | undefined): MoveWords {
  const { choice, places } = move;
  const cost = costIn(choice.cost, priceOf(machine, move));
  passes(machine, move, places);
  const label = speaker.name("choice", choice.config.choiceId, { ...settingOf(machine), pick: pickOf(move) });
  const pays = payers ? paidBy(machine, payers) : null;
  const scores = scoredBy(machine, choice.rule);
  return { ...answerOf(move), label, pays, cost, ...(scores !== null && { scores }) };
}

function closureOf(game: Game, machine: Machine, speaker: Speaker, choice: Choice): ChoiceWords["closed"] {
  const { config, rule, book, testsDice } = choice;
  view(machine, machine.position.dice);
  readFacts(book.facts, machine);
  const setting = settingOf(machine);
  const read = countersIn(rule.matcherUsage).sort((a, b) => a - b);
  const byDice = testsDice && (read.length === 0 || (!config.select && rule.matcher.narrow(machine) === false));
  const blamed = counterWords(game, speaker, setting, byDice ? [] : read).filter(({ list, text }) => !list && text);
  const reason = speaker.label("closed", config.choiceId, setting) ?? blamed.map(({ text }) => text).join(" · ");
  return { byDice, reason };
}

function atChoice<Value>(game: Game, state: GameState, work: (machine: Machine, phase: Phase) => Value): Value {
  const snapshot = snapshotFor(game, state);
  return withMachine(game, (machine) => {
    const phase = resumeRound(machine, snapshot);
    readPosition(machine);
    return work(machine, phase);
  });
}

export function waitingWords(game: Game, speaker: Speaker, state: GameState): WaitingWords {
  return atChoice(game, state, (machine, { phaseId, choices = [] }) => {
    const { dice } = machine.position;
    let room = MOST_MOVES;
    function describe(choice: Choice): ChoiceWords[] {
      const { choiceId, select } = choice.config;
      const offers = openOffers(machine, [choice]);
      const isOpen = offers.length > 0;
      if (!isOpen && !isPublic(choice.rule.matcherUsage)) return [];
      const most = offers.length * (select ? 2 ** dice.ranks.length : 1);
      const isListed = most <= Math.max(room, 1);
      if (isListed) room -= most;
      const payers = payersOf(machine, choice);
      const moves = isListed
        ? movesOf(machine, offers, false).map((move) => describeMove(machine, speaker, move, payers))
        : null;
      const setting = { ...settingOf(machine), dice: select ? makeDice(dice.set, []) : dice };
      return [
        {
          choiceId,
          label: speaker.name("choice", choiceId, setting),
          selecting: selectingOf(game, choice),
          picks: pickWords(game, speaker, choice, setting),
          closed: isOpen ? null : closureOf(game, machine, speaker, choice),
          moves,
        },
      ];
    }
    const setting = settingOf(machine);
    return {
      phase: speaker.name("phase", phaseId, setting),
      faces: faceKeysOf(dice).map((key) => speaker.name("face", key, setting)),
      choices: choices.flatMap(describe),
    };
  });
}

export function moveWords(game: Game, speaker: Speaker, state: GameState, answer: Answer): MoveWords | null {
  return atChoice(game, state, (machine, phase) => {
    const move = moveOf(copyAnswer(answer), phase, machine.position.dice.ranks.length);
    return passes(machine, move, move.places)
      ? describeMove(machine, speaker, move, payersOf(machine, move.choice))
      : null;
  });
}
