import { countersOf, type Game, type GameState, type StepTrace } from "@dice/core";
import type { RollRecord } from "@dice/files";
import { grouped, plain } from "../frame";
import type { Line } from "./lines";
import { names } from "./lucky-steps";

/** What a call of one step did to the counters, which its trace does not list. */
export function counterChangesOf(game: Game, { trace, state }: RollRecord): StepTrace["counterChanges"] {
  if (game.config.counters.length === 0) return [];
  const { multiplier } = trace.request;
  const after = countersOf(game, state, { multiplier });
  return Object.entries(countersOf(game, trace.stateBefore, { multiplier }))
    .map(([name, from]) => ({ name, from, to: after[name] ?? from }))
    .filter(({ from, to }) => from !== to);
}

export function* counterLines(changes: StepTrace["counterChanges"]): Generator<Line> {
  if (changes.length > 0)
    yield ["Counters", changes.map(({ name, from, to }) => `${plain(name)} ${from} → ${to}`).join(", ")];
}

/** The cooldown that a Lucky result has begun, if any. */
export function* cooldownLines({ config }: Game, key: string | null, state: GameState): Generator<Line> {
  if (key === null || state.cooldowns[key]?.roll !== state.rollCount) return;
  const rule = config.luckyCandidates.find(({ resultKey }) => resultKey === key)?.cooldownRule;
  if (!rule) return;
  const span =
    rule.rolls === undefined ? `for ${rule.seconds} s` : `until after roll ${grouped(state.rollCount + rule.rolls)}`;
  yield ["Cooldown", `${plain(key)} is out ${span}`];
}

function ownOf<Value>(map: Readonly<Record<string, Value>> | undefined, key: string): Value | undefined {
  return map && Object.hasOwn(map, key) ? map[key] : undefined;
}

/** Each of the player's stocks and albums that a call changed. */
export function* stockLines({ program }: Game, before: GameState, after: GameState): Generator<Line> {
  for (const { diceSetId, faces } of program.layout.stocks) {
    const [was, is] = [before, after].map(({ drawn }) => {
      const taken = ownOf(drawn, diceSetId);
      return faces.reduce((left, { key, stock }) => left + Math.max(0, stock - (ownOf(taken, key) ?? 0)), 0);
    });
    if (was !== is) yield ["Stock", `${plain(diceSetId)} ${grouped(was ?? 0)} → ${grouped(is ?? 0)}`];
  }
  for (const { diceSetId, faces } of program.layout.albums) {
    const had = new Set(ownOf(before.collected, diceSetId));
    const has = ownOf(after.collected, diceSetId) ?? [];
    const added = has.filter((key) => !had.has(key));
    const count = `${plain(diceSetId)} has ${grouped(has.length)} of ${grouped(faces.length)}`;
    if (added.length > 0) yield ["Album", `${count}; new: ${names(added)}`];
    else if (has.length < had.size) yield ["Album", count];
  }
}
