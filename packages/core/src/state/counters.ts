import { aliasOf, interned, isRecord } from "@dice/formula/host";
import type { CompileSite } from "../config/compiler";
import type { CounterConfig } from "../config/schema";
import { RollError } from "../roll-error";
import type { Turn } from "../turn";
import { COUNT, damaged, type GameState, isCount } from "./state";

interface Trigger {
  readonly ruleIds: ReadonlySet<string>;
  readonly resultKeys: ReadonlySet<string>;
}

export interface Counter {
  readonly name: string;
  readonly slot: number;
  readonly max: number;
  readonly countOn: Trigger | undefined;
  readonly resetOn: Trigger | undefined;
}

export function compileCounters(game: CompileSite): Counter[] {
  const { config, compiler } = game;
  const rules = compiler.indexBy(config.rules, "rules", "ruleId");
  const results = compiler.indexBy(config.luckyCandidates, "luckyCandidates", "resultKey");
  compiler.indexBy(config.counters, "counters", "name");

  function compileTrigger(trigger: CounterConfig["countOn"], site: CompileSite): Trigger | undefined {
    if (!trigger) return undefined;
    return {
      ruleIds: new Set(trigger.ruleIds.filter((id, index) => site.checkName("rule", id, rules, "ruleIds", index))),
      resultKeys: new Set(
        trigger.resultKeys.filter((key, index) => site.checkName("result", key, results, "resultKeys", index)),
      ),
    };
  }

  return config.counters.map(({ name, max, countOn, resetOn }, index) => ({
    name: interned(name),
    slot: compiler.variables.get(`counter_${aliasOf(name)}`)?.slot ?? -1,
    max,
    countOn: compileTrigger(countOn, game.child("counters", index, "countOn")),
    resetOn: compileTrigger(resetOn, game.child("counters", index, "resetOn")),
  }));
}

/** A counter that the state has not met starts at 0, and one above a lowered `max` is capped. */
export function readCounters(turn: Turn, state: GameState): void {
  const stored = state?.counters;
  if (!isRecord(stored)) throw new RollError(damaged(stored, "an object", "counters"));
  for (const { name, slot, max } of turn.engine.counters) {
    const value: unknown = stored[name];
    if (isCount(value)) turn.values[slot] = value < max ? value : max;
    else if (value === undefined || typeof value === "function") turn.values[slot] = 0;
    else throw new RollError(damaged(value, COUNT, "counters", name));
  }
}

function happened({ ruleIds, resultKeys }: Trigger, { matched, result }: Turn): boolean {
  if (result !== undefined && resultKeys.has(result.config.resultKey)) return true;
  for (const { match } of matched.rules) if (ruleIds.has(match.ruleId)) return true;
  return false;
}

/** The counter's value after the roll that the turn has played. */
export function counterAfter({ slot, max, countOn, resetOn }: Counter, turn: Turn): number {
  if (resetOn !== undefined && happened(resetOn, turn)) return 0;
  const value = turn.values[slot] ?? 0;
  return value < max && (countOn === undefined || happened(countOn, turn)) ? value + 1 : value;
}
