import { countersOf, describeRule, type Game, type GameState, type OpenChoice } from "@dice/core";
import { grouped } from "@dice/formula/runtime";
import { amounts } from "./amounts";
import { aside, boxes, type Line, name, type Passage, spaced } from "./story";

/** Where a round waits: what the player sees, and what is open. */
export function waitingPassage(game: Game, { phaseId, faces, options }: OpenChoice, state: GameState): Passage {
  const configs = game.config.phases.find((phase) => phase.phaseId === phaseId)?.choices;
  const rows = options.map(({ choiceId, select, cost }) => {
    const config = select ? configs?.find((choice) => choice.choiceId === choiceId) : undefined;
    const needs = config && describeRule(game, config);
    const notes = [
      ...(cost ? [`costs ${amounts([[cost.resource, cost.amount]])}`] : []),
      ...(needs && needs !== "nothing" ? [`needs ${needs}`] : []),
    ];
    const typed = [name(choiceId), select ? " PLACES" : ""];
    return notes.length > 0 ? [typed, aside(notes.join("; "))] : [typed];
  });
  const counters = Object.entries(countersOf(game, state, { onlyPublic: true }));
  const selects = options.some(({ select }) => select);
  const dice = faces.map((face, place) => [selects ? aside(`${place}:`) : "", boxes([face])]);
  const lines: Line[] = [];
  if (dice.length > 0) lines.push({ label: "Dice", text: spaced(dice) });
  if (counters.length > 0)
    lines.push({
      label: "Showing",
      text: counters.map(([counter, value]) => `${counter} ${grouped(value)}`).join(", "),
    });
  if (rows.length > 0) lines.push({ label: "Open", rows });
  return { heading: "Waits", text: `at ${phaseId}`, lines };
}
