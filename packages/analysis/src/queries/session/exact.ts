// Transient analysis: the chance of each state and balance is carried forward round by round.

import { tooLarge } from "../../basics/analysis-error";
import { entryOf } from "../../math/maps";
import { Ledger } from "./ledger";
import { type Endings, RoundEndings, type RoundEnds } from "./round-ends";
import { type Band, type Group, Standing, WORK_PER_BAND } from "./standing";
import { type PlayedSession, paysForRounds, whyStop } from "./terms";

/** Chances moved, over all rounds. */
const MAX_WORK = 5e8;

/** A balance at the edge of a band is dropped if its chance is below this. */
const NEGLIGIBLE = 1e-22;

/** With no last round, players are followed until fewer than this are left. */
const LEFT_OVER = 1e-14;

function refuse(): never {
  tooLarge("the session has too many balances and rounds", MAX_WORK);
}

/** The part of a band from one place in `chances` up to another. */
function partOf({ low, step, first }: Band, from: number, end: number): Band {
  return { low: low + (from - first) * step, step: end - from > 1 ? step : 0, first: from, end };
}

/** A band's part from this place on, without what is negligible at either edge. */
function trimmed(band: Band, from: number, chances: Float64Array): Band {
  let [first, end] = [from, band.end];
  while (first < end && (chances[first] ?? 0) < NEGLIGIBLE) first++;
  while (end > first && (chances[end - 1] ?? 0) < NEGLIGIBLE) end--;
  return partOf(band, first, end);
}

/** Follows the chance of every position and balance, round by round. Throws an `AnalysisError` if they are too many. */
export function exactSession(session: PlayedSession, endings: Endings = new RoundEndings(session)): Ledger {
  const { explorer, goal, rounds, funds, effort, onProgress } = session;
  const { resources } = funds;
  const [start = 0, ...others] = funds.amounts;
  const hasBalance = resources.length > 0;
  const readsBalance = hasBalance && goal?.balances.includes(resources[0] ?? "") === true;
  const unlimited = resources.map(() => Number.POSITIVE_INFINITY);
  const ledger = new Ledger(rounds, hasBalance);
  /** By opening: what its round costs, and how it ends for a player who can pay for any choice. */
  const [prices, richEnds] = [new Map<number, number>(), new Map<number, RoundEnds>()];
  let [work, round, mark] = [0, 0, 0];
  let chances: Float64Array = Float64Array.of(1);
  let next = new Standing(hasBalance);

  function charge(more: number): void {
    work += more;
    if (!(work < MAX_WORK * effort)) refuse();
  }

  function priceAt(node: number): number {
    explorer.enter(node);
    return paysForRounds(session) ? explorer.machine.roundPrice() : 0;
  }

  /** Takes those who stop out of a group, and gives the chance of those who play on. */
  function stopSome({ node, totals, low, step, first, end }: Group): number {
    const price = entryOf(prices, node, () => priceAt(node));
    if (goal) explorer.enter(node);
    const holdsAt = (balance: number): boolean =>
      goal?.holds(
        explorer.positions.slots,
        { resources, amounts: [balance, ...totals.slice(0, others.length)] },
        totals.slice(others.length),
      ) ?? false;
    const isAtGoal = !readsBalance && holdsAt(0);
    if (readsBalance) charge(20 * (end - first));
    let playing = 0;
    for (let at = first, balance = low; at < end; at++, balance += step) {
      const chance = chances[at] ?? 0;
      if (chance === 0) continue;
      const why = whyStop(readsBalance ? holdsAt(balance) : isAtGoal, round >= rounds, balance >= price);
      if (why) {
        ledger.stop(why, round, balance, chance);
        chances[at] = 0;
      } else playing += chance;
      if (!why && round === mark) ledger.note(round, balance, chance);
    }
    return playing;
  }

  function send(band: Band, totals: readonly number[], through: RoundEnds): void {
    if (band.first === band.end) return;
    let sum = 0;
    for (let at = band.first; at < band.end; at++) sum += chances[at] ?? 0;
    through.played += sum;
    next.send(band, totals, through.ends);
  }

  function playRound(group: Group): void {
    const { node, totals } = group;
    const band = trimmed(group, group.first, chances);
    if (band.first === band.end) return;
    const held = totals.slice(0, others.length);
    const rich = entryOf(richEnds, node, () => endings.from(node, unlimited));
    const isShort = held.some((amount, index) => amount < (rich.needs[index + 1] ?? 0));
    const usual = isShort ? endings.from(node, [Number.POSITIVE_INFINITY, ...held]) : rich;
    const needs = hasBalance ? (usual.needs[0] ?? 0) : Number.NEGATIVE_INFINITY;
    let at = band.first;
    // Those who may run short in the middle of the round each have one of their own.
    for (let balance = band.low; at < band.end && balance < needs; at++, balance += band.step)
      if ((chances[at] ?? 0) >= NEGLIGIBLE)
        send(partOf(band, at, at + 1), totals, endings.from(node, [balance, ...held]));
    send(trimmed(band, at, chances), totals, usual);
  }

  const newPlayer = { node: explorer.here(-1), changes: [], chance: 1 };
  next.send(
    { low: start, step: 0, first: 0, end: 1 },
    [...others, ...(goal?.resources.map(() => 0) ?? [])],
    [newPlayer],
  );
  for (let playing = 1; playing >= LEFT_OVER && next.size > 0; round++) {
    const [standing, workBefore] = [next, work];
    standing.settle(chances, charge);
    [chances, next, playing] = [standing.chances, new Standing(hasBalance), 0];
    for (let index = 0; index < standing.size; index++) {
      const group = standing.groupAt(index);
      playing += stopSome(group);
      playRound(group);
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
    if (round % 64 === 63)
      onProgress?.({ done: round, total: Number.isFinite(rounds) ? rounds : round + 1, unit: "rounds" });
  }
  for (const [step, count] of endings.labelCounts()) {
    ledger.saw(step);
    ledger.steps.push([step, count]);
  }
  return ledger;
}
