import type { Range } from "@dice/formula/host";
import type { Usage } from "../config/usage";
import type { Variable } from "../config/variables";
import type { DiceSet } from "../dice/dice-set";
import type { RollContext } from "../extensions/context";
import type { Pending, RollTest } from "../extensions/definitions";
import { type Matched, matchedOf, type Rule } from "./rules";

/** A rule that the face counts did not rule out. With no `test`, they matched it. */
export interface Contender {
  readonly rule: Rule;
  readonly test: RollTest | undefined;
  /** Outside this, `test` is false and need not be asked. */
  readonly range: Range | undefined;
  /** The roll's matches if this rule is the only one. */
  readonly alone: Matched;
}

/** All that a roll needs to know of its face counts. Combos that play alike share one plan. */
export interface Plan {
  /** Counts up from 0 within a rulebook; −1 for a plan that there was no room to keep. */
  readonly id: number;
  readonly contenders: readonly Contender[];
  /** The matches, if the face counts decide them all. */
  readonly settled: Matched | undefined;
  /** The dice variables that formulas may read later in the roll. */
  readonly values: readonly { readonly slot: number; readonly value: number }[];
  /** Something that runs after the plan is made looks at the faces. */
  readonly readsFaces: boolean;
  /** Rolls with this plan may still differ by the order of their dice. */
  readonly readsOrder: boolean;
}

/** Keys below this index an array; larger ones go through a Map. */
const MAX_DENSE_SPAN = 1 << 16;

// What each thing takes of a game's cache room.
const KEY_COST = 3;
const PLAN_COST = 24;
const CONTENDER_COST = 20;

/** Keys leave this much room, so that a plan which is first met late is still kept. */
const PLAN_RESERVE = 1 << 17;

/** One dice set's rules, with a bounded memory of what each combo of faces makes of them. */
export class Rulebook {
  private dense: (Plan | undefined)[] = [];
  private readonly sparse = new Map<number, Plan>();
  private readonly bySignature = new Map<string, Plan>();
  private readonly contenders = new Map<string, Contender>();
  private readonly isDense: boolean;

  constructor(
    readonly set: DiceSet,
    private readonly rules: readonly Rule[],
    /** The dice variables that any formula reads, and those that one reads after the plan is made. */
    private readonly variables: { readonly all: readonly Variable[]; readonly live: readonly Variable[] },
    /** What Lucky Dice, the modes and the default reward read. */
    private readonly shared: Usage,
    private readonly cache: { room: number },
  ) {
    this.isDense = set.keySpan <= MAX_DENSE_SPAN;
  }

  /** The plan of the combo with this key, if it has been seen. A key of NaN never has. */
  known(key: number): Plan | undefined {
    return this.isDense ? this.dense[key] : this.sparse.get(key);
  }

  /** Works out the plan of the dice that `roll` shows, and keeps it under `key` while there is room. */
  learn(key: number, roll: RollContext): Plan {
    const plan = this.planOf(roll);
    if (plan.id < 0 || Number.isNaN(key)) return plan;
    if (!this.isDense) {
      if (this.cache.room > PLAN_RESERVE && this.take(KEY_COST)) this.sparse.set(key, plan);
      return plan;
    }
    if (this.dense.length === 0 && this.take(this.set.keySpan / 2))
      this.dense = new Array(this.set.keySpan).fill(undefined);
    if (this.dense.length > 0) this.dense[key] = plan;
    return plan;
  }

  private take(cost: number): boolean {
    if (this.cache.room < cost) return false;
    this.cache.room -= cost;
    return true;
  }

  /** Plans share their contenders, so a long list of rules that no dice decide is kept once. */
  private newContender(key: string, rule: Rule, pending: Pending | undefined): Contender {
    const range = pending?.quiet ? pending.test.range : undefined;
    const contender = { rule, test: pending?.test, range, alone: matchedOf([rule]) };
    if (this.take(CONTENDER_COST)) this.contenders.set(key, contender);
    return contender;
  }

  private planOf(roll: RollContext): Plan {
    const facts = roll.facts();
    for (const { slot, of } of this.variables.all) roll.values[slot] = of?.(facts) ?? 0;
    const values = this.variables.live.map(({ slot }) => ({ slot, value: roll.values[slot] ?? 0 }));
    const keys = values.map(({ value }) => String(value));
    const open: Contender[] = [];
    for (const rule of this.rules) {
      const verdict = rule.diceSets.includes(this.set) && rule.matcher.narrow(roll);
      if (verdict === false) continue;
      const key = verdict === true ? `#${rule.index}` : `#${rule.index}:${verdict.key}`;
      open.push(this.contenders.get(key) ?? this.newContender(key, rule, verdict === true ? undefined : verdict));
      keys.push(key);
      if (verdict === true && rule.stops) break;
    }

    const usages = [this.shared, ...open.map(({ rule }) => rule.rollUsage)];
    const readsOrder = usages.some(({ readings }) => readings.has("order"));
    const readsFaces = readsOrder || usages.some(({ readings }) => readings.has("counts"));
    if (readsFaces) keys.push(facts.normalizedKey);
    const signature = keys.join();
    const same = this.bySignature.get(signature);
    if (same) return same;

    // With no room left for contenders, a plan would keep alive some that nobody has paid for.
    const kept = this.take(PLAN_COST + signature.length / 16 + 3 * values.length + open.length);
    const plan: Plan = {
      id: kept ? this.bySignature.size : -1,
      contenders: open,
      settled: settledBy(open),
      values,
      readsFaces,
      readsOrder,
    };
    if (kept) this.bySignature.set(signature, plan);
    return plan;
  }
}

function settledBy(contenders: readonly Contender[]): Matched | undefined {
  if (contenders.some(({ test }) => test)) return undefined;
  return contenders.length === 1 ? contenders[0]?.alone : matchedOf(contenders.map(({ rule }) => rule));
}
