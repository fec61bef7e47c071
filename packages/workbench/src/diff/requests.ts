import { listOf } from "@dice/analysis";
import type { Game } from "@dice/core";

function lacking<Value>(values: Iterable<Value>, others: { has(value: Value): boolean }): Value[] {
  return Array.from(values).filter((value) => !others.has(value));
}

function stakeChanges({ program: was }: Game, { program: is }: Game): (string | false)[] {
  const [from, to] = [was.multipliers, is.multipliers];
  if (!to) return [from !== undefined && `The new config takes any multiplier, and the old only ${from.join(", ")}.`];
  if (!from) return [`The new config refuses any multiplier but ${to.join(", ")}.`];
  const [gone, added] = [lacking(from, new Set(to)), lacking(to, new Set(from))];
  return [
    gone.length > 0 && `The new config refuses the multiplier ${gone.join(", ")}.`,
    added.length > 0 &&
      `The multiplier ${added.join(", ")} is new. It is compared with the old config's lowest, scaled.`,
  ];
}

/** In words, the requests that only one of two games takes. */
export function requestChanges(before: Game, after: Game): string[] {
  const [was, is] = [before.program, after.program];
  const [goneSets, newSets] = [
    lacking(was.startSets.keys(), is.startSets),
    lacking(is.startSets.keys(), was.startSets),
  ];
  const goneInputs = lacking(was.inputs.keys(), is.inputs);
  const required = ({ rollNeeds }: Game["program"]): Set<string> => new Set(rollNeeds.inputs.map(({ name }) => name));
  const needs = [
    ...(is.rollNeeds.level && !was.rollNeeds.level ? ["playerLevel"] : []),
    ...(is.rollNeeds.now && !was.rollNeeds.now ? ["now"] : []),
    ...lacking(required(is), required(was)).map((name) => `inputs.${name}`),
  ];
  return [
    goneSets.length > 0 && `The new config refuses a request for the dice set ${listOf(goneSets)}.`,
    newSets.length > 0 && `The dice set ${listOf(newSets)} is new. It is compared with the old config's first.`,
    ...stakeChanges(before, after),
    goneInputs.length > 0 && `The new config refuses a request with the input ${listOf(goneInputs)}.`,
    needs.length > 0 && `The new config refuses a request without ${listOf(needs)}.`,
  ].filter((sentence) => sentence !== false);
}
