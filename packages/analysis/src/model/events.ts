import type { Game } from "@dice/core/runtime";

export const OUTCOMES = ["reward", "mode", "none", "error"] as const;

/** Lucky Dice's three, and a roll that no rule matched. */
export const FALLBACKS = ["default_result", "default_mode", "normal_reward", "no_match"] as const;

export const GROUPS = ["outcomes", "fallbacks", "rules", "results", "modes"] as const;

export type Group = (typeof GROUPS)[number];

/** The names of all that can happen in a roll of one game. An event's number is its place in the groups, one after another. */
export type EventNames = Readonly<Record<Group, readonly string[]>>;

export function eventNamesOf({ config }: Game): EventNames {
  return {
    outcomes: OUTCOMES,
    fallbacks: FALLBACKS,
    rules: config.rules.map(({ ruleId }) => ruleId),
    results: config.luckyCandidates.map(({ resultKey }) => resultKey),
    modes: config.targets.flatMap(({ modes }) => modes.map(({ modeKey }) => modeKey)),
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
    fallbacks: group("fallbacks"),
  };
}
