// Transient analysis: the chance of each state and balance is carried forward round by round.

import { tooLarge } from "../../basics/analysis-error";
import { sumOf } from "../../math/arithmetic";
import { commonDivisor } from "../../math/fraction";
import { Interner } from "../../math/interner";
import { Ledger } from "./ledger";
import { type Endings, RoundEndings, type RoundEnds } from "./round-ends";
import { type PlayedSession, paysForRounds, whyStop } from "./terms";

/** The chances of evenly spaced balances. `step` is 0 for a single one. */
interface Band {
  readonly low: number;
  readonly step: number;
  readonly chances: Float64Array;
}

/** The players who differ only in their first balance, as the bands that they come from, each moved and scaled. */
interface Group {
  readonly node: number;
  /** Their other balances, and then the totals that the goal reads. */
  readonly totals: readonly number[];
  readonly parts: { readonly band: Band; readonly net: number; readonly chance: number }[];
}

/** Chances moved, over all rounds. Handling a band takes about as long as this many besides. */
const MAX_WORK = 5e8;
const WORK_PER_BAND = 150;

/** A balance at the edge of a band is dropped if its chance is below this. */
const NEGLIGIBLE = 1e-22;

/** With no last round, players are followed until fewer than this are left. */
const LEFT_OVER = 1e-14;

function refuse(): never {
  tooLarge("the session has too many balances and rounds", MAX_WORK);
}

function trimmed({ low, step, chances }: Band): Band {
  let [first, end] = [0, chances.length];
  while (first < end && (chances[first] ?? 0) < NEGLIGIBLE) first++;
  while (end > first && (chances[end - 1] ?? 0) < NEGLIGIBLE) end--;
  return { low: low + first * step, step: end - first > 1 ? step : 0, chances: chances.subarray(first, end) };
}

/** Adds a group's parts up, on the widest spacing that holds them all. */
function merged({ parts }: Group, charge: (work: number) => void): Band {
  const low = parts.reduce((least, { band, net }) => Math.min(least, band.low + net), Number.POSITIVE_INFINITY);
  const high = parts.reduce(
    (most, { band, net }) => Math.max(most, band.low + net + band.step * (band.chances.length - 1)),
    low,
  );
  const step = parts.reduce(
    (common, { band, net }) => commonDivisor(band.low + net - low, commonDivisor(band.step, common)),
    0,
  );
  const width = step === 0 ? 1 : (high - low) / step + 1;
  charge(parts.reduce((work, { band }) => work + WORK_PER_BAND + band.chances.length, 12 * width));
  const chances = new Float64Array(width);
  for (const { band, net, chance } of parts) {
    const own = band.chances;
    const stride = band.step / (step || 1);
    for (let index = 0, at = (band.low + net - low) / (step || 1); index < own.length; index++, at += stride)
      chances[at] = (chances[at] ?? 0) + chance * (own[index] ?? 0);
  }
  return { low, step, chances };
}

/** Follows the chance of every position and balance, round by round. Throws an `AnalysisError` if they are too many. */
export function exactSession(session: PlayedSession, endings: Endings = new RoundEndings(session)): Ledger {
  const { explorer, goal, rounds, funds, effort, onProgress } = session;
  const { resources } = funds;
  const [first = 0, ...others] = funds.amounts;
  const hasBalance = resources.length > 0;
  const readsBalance = hasBalance && goal?.balances.includes(resources[0] ?? "") === true;
  const unlimited = resources.map(() => Number.POSITIVE_INFINITY);
  const ledger = new Ledger(rounds, hasBalance);
  const start = { low: first, step: 0, chances: Float64Array.of(1) };
  let groups: Group[] = [
    {
      node: explorer.here(-1),
      totals: [...others, ...(goal?.resources.map(() => 0) ?? [])],
      parts: [{ band: start, net: 0, chance: 1 }],
    },
  ];
  let work = 0;
  function charge(more: number): void {
    work += more;
    if (!(work < MAX_WORK * effort)) refuse();
  }

  for (let round = 0, mark = 0; groups.length > 0; round++) {
    const keys = new Interner();
    const next: Group[] = [];
    const workBefore = work;
    let playing = 0;
    function send(band: Band, from: readonly number[], round: RoundEnds): void {
      round.played += sumOf(band.chances);
      for (const { node, changes, chance } of round.ends) {
        const net = hasBalance ? (changes[0] ?? 0) : 0;
        const totals = from.map((total, index) => total + (changes[index + Number(hasBalance)] ?? 0));
        for (const word of [node, ...totals]) keys.add(word);
        const group = next[keys.intern()] ?? next[next.push({ node, totals, parts: [] }) - 1];
        group?.parts.push({ band, net, chance });
      }
    }

    for (const group of groups) {
      const { node, totals } = group;
      const { low, step, chances } = merged(group, charge);
      explorer.enter(node);
      const [held, paid] = [totals.slice(0, others.length), totals.slice(others.length)];
      const price = paysForRounds(session) ? explorer.machine.roundPrice() : 0;
      const { slots } = explorer.positions;
      const holdsAt = (balance: number): boolean =>
        goal?.holds(slots, { resources, amounts: [balance, ...held] }, paid) ?? false;
      const isAtGoal = !readsBalance && holdsAt(0);
      if (readsBalance) charge(20 * chances.length);
      for (let index = 0; index < chances.length; index++) {
        const [chance = 0, balance] = [chances[index], low + index * step];
        if (chance === 0) continue;
        const why = whyStop(readsBalance ? holdsAt(balance) : isAtGoal, round >= rounds, balance >= price);
        if (why) {
          ledger.stop(why, round, balance, chance);
          chances[index] = 0;
        } else playing += chance;
        if (!why && round === mark) ledger.note(round, balance, chance);
      }
      if (!chances.some((chance) => chance >= NEGLIGIBLE)) continue;
      const rich = endings.from(node, unlimited);
      const isShort = held.some((amount, index) => amount < (rich.needs[index + 1] ?? 0));
      const usual = isShort ? endings.from(node, [Number.POSITIVE_INFINITY, ...held]) : rich;
      const [needs = 0] = usual.needs;
      // Those who may run short in the middle of the round each have one of their own.
      for (let index = 0; hasBalance && index < chances.length && low + index * step < needs; index++) {
        const [chance = 0, balance] = [chances[index], low + index * step];
        if (chance >= NEGLIGIBLE)
          send(
            { low: balance, step: 0, chances: Float64Array.of(chance) },
            totals,
            endings.from(node, [balance, ...held]),
          );
        chances[index] = 0;
      }
      const rest = trimmed({ low, step, chances });
      if (rest.chances.length > 0) send(rest, totals, usual);
    }
    if (round === mark) mark = ledger.markAfter(round);
    // While most players are still there, later rounds are no lighter.
    if (
      playing > 0.9 &&
      !goal &&
      Number.isFinite(rounds) &&
      (work - workBefore) * (rounds - round) > 4 * MAX_WORK * effort
    )
      refuse();
    charge(20 * WORK_PER_BAND);
    groups = playing < LEFT_OVER ? [] : next;
    if (round % 64 === 63)
      onProgress?.({ done: round, total: Number.isFinite(rounds) ? rounds : round + 1, unit: "rounds" });
  }
  for (const [step, count] of endings.labelCounts()) {
    ledger.saw(step);
    ledger.steps.push([step, count]);
  }
  return ledger;
}
