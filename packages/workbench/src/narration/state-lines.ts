import { countersOf, type Game, type GameState, type RollTrace, type StepTrace } from "@dice/core";
import { grouped } from "@dice/formula/runtime";
import { figure } from "./amounts";
import { names } from "./lucky-steps";
import type { Line } from "./story";

/** What a call of one step did to the counters, which its trace does not list. */
export function counterChangesOf(game: Game, trace: RollTrace, state: GameState): StepTrace["counterChanges"] {
  if (game.config.counters.length === 0) return [];
  const { multiplier } = trace.request;
  const after = countersOf(game, state, { multiplier });
  return Object.entries(countersOf(game, trace.stateBefore, { multiplier }))
    .map(([name, from]) => ({ name, from, to: after[name] ?? from }))
    .filter(({ from, to }) => from !== to);
}

export function* counterLines(changes: StepTrace["counterChanges"]): Generator<Line> {
  if (changes.length > 0)
    yield { label: "Counters", text: changes.map(({ name, from, to }) => `${name} ${from} → ${to}`).join(", ") };
}

/** The cooldown that a Lucky result has begun, if any. */
export function* cooldownLines({ config }: Game, key: string | null, state: GameState): Generator<Line> {
  if (key === null || state.cooldowns[key]?.roll !== state.rollCount) return;
  const rule = config.luckyCandidates.find(({ resultKey }) => resultKey === key)?.cooldownRule;
  if (!rule) return;
  const span =
    rule.rolls === undefined ? `for ${rule.seconds} s` : `until after roll ${grouped(state.rollCount + rule.rolls)}`;
  yield { label: "Cooldown", text: `${key} is out ${span}` };
}

function ownOf<Value>(map: Readonly<Record<string, Value>> | undefined, key: string): Value | undefined {
  return map && Object.hasOwn(map, key) ? map[key] : undefined;
}

type FaceSet = Game["program"]["layout"]["stocks"][number];

function leftIn({ diceSetId, faces, byKey }: FaceSet, { drawn }: Pick<GameState, "drawn">): number {
  const taken = ownOf(drawn, diceSetId) ?? {};
  let left = faces.reduce((sum, { stock }) => sum + stock, 0);
  for (const key in taken) left -= Math.min(taken[key] ?? 0, byKey.get(key)?.stock ?? 0);
  return left;
}

function albumCount({ diceSetId, faces }: FaceSet, { collected }: GameState): string {
  return `${diceSetId} has ${grouped(ownOf(collected, diceSetId)?.length ?? 0)} of ${grouped(faces.length)}`;
}

/** Each of the player's stocks and albums that a call changed. */
export function* stockLines({ program }: Game, before: GameState, after: GameState): Generator<Line> {
  for (const set of program.layout.stocks) {
    const [was, is] = [leftIn(set, before), leftIn(set, after)];
    if (was !== is) yield { label: "Stock", text: `${set.diceSetId} ${grouped(was)} → ${grouped(is)}` };
  }
  for (const set of program.layout.albums) {
    const had = new Set(ownOf(before.collected, set.diceSetId));
    const has = ownOf(after.collected, set.diceSetId) ?? [];
    const added = has.filter((key) => !had.has(key));
    if (added.length > 0) yield { label: "Album", text: `${albumCount(set, after)}; new: ${names(added)}` };
    else if (has.length < had.size) yield { label: "Album", text: albumCount(set, after) };
  }
}

/** What a state holds besides counters: its stocks, albums, and cooldowns as of `now`. */
export function* standingLines(game: Game, state: GameState, now?: number): Generator<Line> {
  const { config, program } = game;
  for (const set of program.layout.stocks) {
    // A stock that lasts only for the round is kept with it.
    const left = leftIn(set, { drawn: { ...state.drawn, ...state.round?.drawn } });
    yield { label: "Stock", text: `${set.diceSetId} has ${grouped(left)} of ${grouped(leftIn(set, {}))} left` };
  }
  for (const set of program.layout.albums) yield { label: "Album", text: albumCount(set, state) };
  for (const { resultKey, cooldownRule } of config.luckyCandidates) {
    const last = ownOf(state.cooldowns, resultKey);
    if (!last || !cooldownRule) continue;
    const { rolls, seconds = 0 } = cooldownRule;
    const passed = last.at === null || now === undefined ? seconds : (now - last.at) / 1000;
    const left = rolls === undefined ? seconds - passed : last.roll + rolls - state.rollCount;
    const unit = rolls === undefined ? "s more" : left === 1 ? "more roll" : "more rolls";
    if (left > 0) yield { label: "Cooldown", text: `${resultKey} is out for ${figure(left)} ${unit}` };
  }
}
