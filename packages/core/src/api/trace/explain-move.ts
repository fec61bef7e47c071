import { describeSpec, joinPath, operandsOf, type Tree } from "@dice/formula/host";
import { copyAnswer, moveOf } from "../../machine/answers";
import type { Machine } from "../../machine/machine";
import { passes } from "../../machine/moves";
import { readPosition } from "../../machine/scene";
import type { Answer } from "../../model/move";
import type { Rule } from "../../model/rules";
import type { GameState } from "../../model/stored";
import { readFacts } from "../../rules/shortlists";
import { variablesFrom } from "../../rules/usage";
import { resumeRound } from "../enter";
import type { Game } from "../game";
import { snapshotFor } from "../open-state";
import { withMachine } from "../with-machine";
import { describeRule } from "./explain";
import { readerOf, variableIn } from "./named-values";

/** The condition that a move fails, for a designer. It may name what a player must not see. */
export interface MoveVerdict {
  /** As it was written: of conditions that must all hold, the first that does not. */
  readonly needs: string;
  /** Where that is written: in the choice, or in a name that the choice uses. */
  readonly path: string;
  /** The values of the variables that it reads. */
  readonly values: Readonly<Record<string, number>>;
}

function conjunctsOf(tree: Tree): readonly Tree[] {
  return tree.kind === "and" ? tree.operands.flatMap(conjunctsOf) : [tree];
}

function variablesIn(tree: Tree): string[] {
  return tree.kind === "variable" ? [tree.name] : operandsOf(tree).flatMap(variablesIn);
}

/** The part of a text, between its outermost `and`s, that has this position. A text with an outer `or` is one part. */
function conjunctAt(text: string, position: number): string {
  let [depth, start, end] = [0, 0, text.length];
  for (const { 0: token, index } of text.matchAll(/[\p{L}\p{N}_]+|\S/gu)) {
    if ("([{".includes(token)) depth++;
    else if (")]}".includes(token)) depth--;
    else if (depth === 0 && token === "or") return text;
    else if (depth === 0 && token === "and") {
      if (index < position) start = index + token.length;
      else end = Math.min(end, index);
    }
  }
  return text.slice(start, end).trim();
}

function verdictOf(game: Game, machine: Machine, { config, path, matcherUsage }: Rule): MoveVerdict {
  readFacts(variablesFrom(matcherUsage, "dice"), machine);
  const { when = [] } = config;
  const texts = Array.isArray(when)
    ? when.map((each, index) => [`${path}.when[${index}]`, describeSpec(each)] as const)
    : [[`${path}.when`, describeSpec(when)] as const];
  for (const [textPath, text] of texts) {
    const tree = game.program.trees.get(textPath);
    const failed =
      tree && conjunctsOf(tree).find((part) => readerOf(part, matcherUsage, game.program)(machine) === false);
    if (!failed) continue;
    const { within, position } = failed;
    const read = variablesIn(failed).flatMap((name) => variableIn(matcherUsage, name) ?? []);
    return {
      needs: conjunctAt(within === undefined ? text : String(game.config.define?.[within]), position),
      path: within === undefined ? textPath : joinPath("define", within),
      values: Object.fromEntries(read.map(({ name, slot }) => [name, machine.values[slot] ?? 0])),
    };
  }
  return { needs: describeRule(game, config), path, values: {} };
}

/** Why `choose` would refuse a move; null if it passes. Throws a `RollError` if the answer is no move of the waiting round. */
export function explainMove(game: Game, state: GameState, answer: Answer): MoveVerdict | null {
  const snapshot = snapshotFor(game, state);
  return withMachine(game, (machine) => {
    const phase = resumeRound(machine, snapshot);
    readPosition(machine);
    const move = moveOf(copyAnswer(answer), phase, machine.position.dice.ranks.length);
    return passes(machine, move, move.places) ? null : verdictOf(game, machine, move.choice.rule);
  });
}
