import { countersOf, describeRule, type Game, type GameState, type OpenChoice } from "@dice/core";
import { grouped, paint, plain, table } from "../frame";
import { amounts } from "./amounts";
import { block, boxes, type Line } from "./lines";

/** Where a round waits: what the player sees, and what is open. */
export function waitingLines(game: Game, { phaseId, faces, options }: OpenChoice, state: GameState): string {
  const configs = game.config.phases.find((phase) => phase.phaseId === phaseId)?.choices;
  const rows = options.map(({ choiceId, select, cost }) => {
    const config = select ? configs?.find((choice) => choice.choiceId === choiceId) : undefined;
    const needs = config && describeRule(game, config);
    const notes = [
      ...(cost ? [`costs ${amounts([[cost.resource, cost.amount]])}`] : []),
      ...(needs && needs !== "nothing" ? [`needs ${plain(needs)}`] : []),
    ];
    const typed = paint.bold(plain(choiceId)) + (select ? " PLACES" : "");
    return notes.length > 0 ? [typed, paint.dim(notes.join("; "))] : [typed];
  });
  const counters = Object.entries(countersOf(game, state, { onlyPublic: true }));
  const selects = options.some(({ select }) => select);
  const lines: Line[] = [
    ["Dice", faces.map((face, place) => (selects ? paint.dim(`${place}:`) : "") + boxes([face])).join(" ")],
    ["Showing", counters.map(([name, value]) => `${plain(name)} ${grouped(value)}`).join(", ")],
    ["Open", table(rows)],
  ];
  return block(
    ["Waits", `at ${plain(phaseId)}`],
    lines.filter(([, text]) => text !== ""),
  );
}
