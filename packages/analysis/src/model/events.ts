import type { Game } from "@dice/core/runtime";
import { unknownName } from "@dice/formula/host";
import { AnalysisError } from "../basics/analysis-error";
import { entryOf } from "../math/maps";

export const OUTCOMES = ["reward", "mode", "none", "error"] as const;

/** Lucky Dice's three, and a first step that no rule matched. */
export const FALLBACKS = ["default_result", "default_mode", "normal_reward", "no_match"] as const;

export const GROUPS = ["outcomes", "fallbacks", "rules", "results", "modes", "choices"] as const;

export type Group = (typeof GROUPS)[number];

/** The names of all that can happen in a round of one game. An event's number is its place in the groups, one after another. */
export type EventNames = Readonly<Record<Group, readonly string[]>>;

export function eventNamesOf({ config }: Game): EventNames {
  return {
    outcomes: OUTCOMES,
    fallbacks: FALLBACKS,
    rules: [config, ...config.phases].flatMap(({ rules = [] }) => rules.map(({ ruleId }) => ruleId)),
    results: config.luckyCandidates.map(({ resultKey }) => resultKey),
    modes: config.targets.flatMap(({ modes }) => modes.map(({ modeKey }) => modeKey)),
    choices: config.phases.flatMap(({ choices = [] }) => choices.map(({ choiceId }) => choiceId)),
  };
}

/** The number of a group's first event; with no group, the number of all events. */
export function firstEvent(names: EventNames, group?: Group): number {
  const before: readonly Group[] = group ? GROUPS.slice(0, GROUPS.indexOf(group)) : GROUPS;
  return before.reduce((count, earlier) => count + names[earlier].length, 0);
}

export const ERROR_EVENT = OUTCOMES.indexOf("error");

export function fallbackEvent(type: (typeof FALLBACKS)[number]): number {
  return OUTCOMES.length + FALLBACKS.indexOf(type);
}

export const NO_MATCH_EVENT = fallbackEvent("no_match");

/** A figure for each event, by group and name. */
export function byEvent<Figure>(
  names: EventNames,
  figureOf: (event: number) => Figure,
): Record<Group, Record<string, Figure>> {
  function group(name: Group): Record<string, Figure> {
    const first = firstEvent(names, name);
    return Object.fromEntries(names[name].map((key, index) => [key, figureOf(first + index)]));
  }
  return {
    outcomes: group("outcomes"),
    rules: group("rules"),
    results: group("results"),
    modes: group("modes"),
    choices: group("choices"),
    fallbacks: group("fallbacks"),
  };
}

const AWAITED = [
  { prefix: "rule:", group: "rules" },
  { prefix: "result:", group: "results" },
  { prefix: "mode:", group: "modes" },
  { prefix: "choice:", group: "choices" },
] as const;

/** By a game's names: the events that each key stands for. */
const NAMED = new WeakMap<EventNames, Map<string, number[]>>();

function eventsByKey(names: EventNames): Map<string, number[]> {
  const byKey = new Map<string, number[]>();
  for (const { prefix, group } of AWAITED) {
    const first = firstEvent(names, group);
    names[group].forEach((name, index) => {
      for (const key of [name, prefix + name]) entryOf(byKey, key, (): number[] => []).push(first + index);
    });
  }
  return byKey;
}

/** The rules, results, modes and choices of this name. A prefix such as `rule:` picks one kind. */
export function eventsNamed(names: EventNames, key: string): number[] {
  const events = entryOf(NAMED, names, () => eventsByKey(names)).get(key);
  if (events) return events.slice();
  const known = AWAITED.flatMap(({ group }) => names[group]);
  throw new AnalysisError("bad-option", unknownName("rule, result, mode or choice", key, known, "").message);
}

/** The events of any of these names. */
export function eventsNamedAny(names: EventNames, keys: readonly string[]): Set<number> {
  return new Set(keys.flatMap((key) => eventsNamed(names, key)));
}
