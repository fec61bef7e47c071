import { countersOf, describeRule, type Game, type GameState, type OpenChoice } from "@dice/core";
import { grouped } from "@dice/formula/runtime";
import { waysOf } from "./pick-lines";
import { sayingsOf } from "./said-lines";
import { aside, boxes, type Line, name, type Passage, spaced } from "./story";

type CounterConfig = Game["config"]["counters"][number];

/** Counters with their values, with each run of a list's equal entries as one: `used_4..13 0`. */
function listed(counters: readonly CounterConfig[], read: (name: string) => number): string {
  const runs: { first: CounterConfig; last?: string; value: number }[] = [];
  for (const counter of counters) {
    const [run, value, { list }] = [runs.at(-1), read(counter.name), counter];
    if (list && run?.value === value && run.first.list === list) run.last = counter.name.slice(list.length + 1);
    else runs.push({ first: counter, value });
  }
  return runs.map(({ first, last, value }) => `${first.name}${last ? `..${last}` : ""} ${grouped(value)}`).join(", ");
}

/** The public counters: the table's, and then a line for each seat's own. */
function* shownCounters(game: Game, state: GameState): Generator<Line> {
  const values = countersOf(game, state, { onlyPublic: true });
  const shown = game.config.counters.filter((counter) => counter.public);
  const [ofTable, ofSeat] = [shown.filter(({ perSeat }) => !perSeat), shown.filter(({ perSeat }) => perSeat)];
  if (ofTable.length > 0) yield { label: "Showing", text: listed(ofTable, (name) => values[name] ?? 0) };
  const seats = ofSeat.length > 0 ? (state.round?.request.seats ?? 0) : 0;
  for (let seat = 1; seat <= seats; seat++)
    yield { label: `Seat ${seat}`, text: listed(ofSeat, (name) => values[`${name}_${seat}`] ?? 0) };
}

/** Where a round waits: what the player sees, and what is open. With a `language`, also what its labels say. */
export function waitingPassage(game: Game, choice: OpenChoice, state: GameState, language?: string): Passage {
  const { phaseId, faces, options, seat } = choice;
  const said = language === undefined ? undefined : sayingsOf(game, language)?.ofWait(phaseId, state);
  const configs = game.config.phases.find((phase) => phase.phaseId === phaseId)?.choices;
  const rows = options.flatMap((option) => {
    const { choiceId, select } = option;
    const config = select ? configs?.find((choice) => choice.choiceId === choiceId) : undefined;
    const needs = config && describeRule(game, config);
    return waysOf(option, said?.choices.get(choiceId)).map((way) => {
      const notes = [...way.notes, ...(needs && needs !== "nothing" ? [`needs ${needs}`] : [])];
      const typed = [name(choiceId), way.typed, select ? " PLACES" : ""];
      const note = way.label ? `(${notes.join("; ")})` : notes.join("; ");
      const remarks = [...(way.label ? [way.label] : []), ...(notes.length > 0 ? [aside(note)] : [])];
      return remarks.length > 0 ? [typed, spaced(remarks)] : [typed];
    });
  });
  const selects = options.some(({ select }) => select);
  const dice = faces.map((face, place) => [selects ? aside(`${place}:`) : "", boxes([face])]);
  const lines: Line[] = [...(said?.lines ?? [])];
  if (dice.length > 0) lines.push({ label: "Dice", text: spaced(dice) });
  lines.push(...shownCounters(game, state));
  if (rows.length > 0) lines.push({ label: "Open", rows });
  return { heading: "Waits", text: seat ? `at ${phaseId}, for seat ${seat}` : `at ${phaseId}`, lines };
}
