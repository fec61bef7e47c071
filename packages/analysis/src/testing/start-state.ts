import { type Game, type GameState, initialState, type RollRequest, type WaitingRound } from "@dice/core";
import type { Counter } from "@dice/core/engine";
import { showValue, unknownName } from "@dice/formula";
import type { RollCase } from "./suite";

type Given = NonNullable<RollCase["state"]>;

/** The state that a case starts from, and a reason for each thing in the case that the game would pass over. */
export interface Start {
  readonly state: GameState;
  readonly reasons: readonly string[];
}

/** A reason for each of the names that is not known. */
export function strangers(kind: string, names: readonly string[], known: readonly string[]): string[] {
  const isKnown = new Set(known);
  return names.filter((name) => !isKnown.has(name)).map((name) => unknownName(kind, name, known, "").message);
}

/** A counter's names in a state: its own, or one for each seat. */
function storedNames({ name, othersAt }: Counter, seats: number): string[] {
  return othersAt < 0 ? [name] : Array.from({ length: seats }, (_, place) => `${name}_${place + 1}`);
}

/** The engine reads a stored state loosely, so that it outlives edits to the config. In a case that would hide a slip. */
function slipsIn(
  { program: { layout, phasesById } }: Game,
  { counters, stakes = {}, drawn, collected = {}, round }: Given,
  seats: number,
) {
  const values = Object.entries({ ...counters, ...round?.counters });
  const taken = Object.entries({ ...drawn, ...round?.drawn }).map(([id, counts]) => ({
    id,
    keys: Object.keys(counts),
  }));
  const owned = Object.entries(collected).map(([id, keys]) => ({ id, keys: keys.map(String) }));
  const unknownIn = (kind: string, sets: typeof layout.stocks, given: typeof taken): string[] =>
    given.flatMap(({ id, keys }) => {
      const set = sets.find(({ diceSetId }) => diceSetId === id);
      const ids = sets.map(({ diceSetId }) => diceSetId);
      return set ? strangers("face", keys, Array.from(set.byKey.keys())) : strangers(kind, [id], ids);
    });
  const names = layout.counters.flatMap((counter) => storedNames(counter, seats));
  return [
    ...strangers("counter", [...values.map(([name]) => name), ...Object.keys(stakes)], names),
    ...strangers("phase", round ? [round.phaseId] : [], Array.from(phasesById.keys())),
    ...unknownIn("stock", layout.stocks, taken),
    ...unknownIn("collection", layout.albums, owned),
  ];
}

function waitingAt({ program }: Game, round: NonNullable<Given["round"]>, request: RollRequest): WaitingRound {
  const usual = program.diceSets.get(round.diceSetId ?? request.diceSetId ?? "") ?? program.firstSet;
  const faces = round.faces?.map(String) ?? usual.dice.map((die) => die.faces[0]?.key ?? "");
  const fits = ({ byKey, count, dice }: typeof usual): boolean =>
    (count !== undefined || dice.length === faces.length || (program.showsFewerDice && dice.length > faces.length)) &&
    faces.every((key) => byKey.has(key));
  const { diceSetId } = [usual, ...program.diceSets.values()].find(fits) ?? usual;
  const rollSessionId = request.rollSessionId ?? "roll-1";
  const asked = round.request ?? request;
  const { seats } = program.layout;
  const terms = seats ? { ...asked, seats: asked.seats ?? seats.min } : asked;
  return { rollSessionId, diceSetId, held: [], boost: 1, counters: {}, ...round, request: terms, faces };
}

/** A new player's state with a case's fields laid over it. Each counter and stock goes where the state keeps it. */
export function startOf(game: Game, given: Given, request: RollRequest): Start {
  const { counters = {}, stakes = {}, drawn = {}, collected = {}, round: waiting, ...fields } = given;
  const { layout } = game.program;
  const fresh = initialState(game);
  const round = waiting && waitingAt(game, waiting, request);
  const stake = (round?.request ?? request).multiplier ?? layout.lowestStake;

  const seats = (round?.request ?? request).seats ?? layout.seats?.min ?? 1;
  const ofRound = new Set(
    layout.counters.filter(({ scope }) => scope === "round").flatMap((counter) => storedNames(counter, seats)),
  );
  const ofStake = new Set(layout.counters.filter(({ perStake }) => perStake).map(({ name }) => name));
  const refilled = new Set(layout.stocks.filter(({ scope }) => scope === "round").map(({ diceSetId }) => diceSetId));
  const part = <Value>(map: Record<string, Value>, isWanted: (name: string) => boolean): Record<string, Value> =>
    Object.fromEntries(Object.entries(map).filter(([name]) => isWanted(name)));
  const roundCounters = part(counters, (name) => ofRound.has(name));
  const roundDrawn = part(drawn, (id) => refilled.has(id));
  const byStake = Object.entries(part(counters, (name) => ofStake.has(name))).map(([name, value]) => [
    name,
    { ...stakes[name], [stake]: value },
  ]);

  const state: GameState = {
    ...fresh,
    ...(round && { rollCount: 1 }),
    ...fields,
    counters: { ...fresh.counters, ...part(counters, (name) => !ofRound.has(name) && !ofStake.has(name)) },
    ...((given.stakes || byStake.length > 0) && { stakes: { ...stakes, ...Object.fromEntries(byStake) } }),
    ...(given.drawn && { drawn: part(drawn, (id) => !refilled.has(id)) }),
    ...(given.collected && {
      collected: Object.fromEntries(Object.entries(collected).map(([id, keys]) => [id, keys.map(String)])),
    }),
    ...(round && {
      round: { ...round, counters: { ...round.counters, ...roundCounters }, drawn: { ...round.drawn, ...roundDrawn } },
    }),
  };
  const known = [...Object.keys(fresh), "stakes", "drawn", "collected", "round"];
  const reasons = [
    ...strangers("state field", Object.keys(fields), known),
    ...slipsIn(game, given, seats),
    ...Object.keys(round ? {} : { ...roundCounters, ...roundDrawn }).map(
      (name) => `${showValue(name)} starts afresh with each round. To begin within one, give state.round too.`,
    ),
  ];
  return { state, reasons };
}
