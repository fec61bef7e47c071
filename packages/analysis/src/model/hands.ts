import { type Face, makeDice, type Plan, planOf, view } from "@dice/core/engine";
import { showCount, tooLarge } from "../analysis-error";
import { MAX_COMBINATIONS, MAX_HANDS, MAX_MERGES, MAX_RULE_TESTS } from "../limits";
import { type Fraction, toNumber } from "../odds/fraction";
import { countCombinations, countMerges, countOrders, eachCombination, orderWalker, totalWeight } from "./combinations";
import type { Trial } from "./trial";

/** Rolls of the dice that all play alike, with one of them to stand for the rest. */
export interface Hand {
  readonly shown: Face[];
  /** Absent if the game had no room to remember it. */
  readonly plan: Plan | undefined;
  readonly exact: Fraction;
  readonly probability: number;
}

export interface Hands {
  readonly hands: readonly Hand[];
  readonly combinations: number;
}

/** Shows these dice in the trial, and gives their plan. */
export function showDice(trial: Trial, shown: Face[], known?: Plan): Plan {
  trial.ranks = shown.map(({ rank }) => rank);
  if (known) return known;
  view(trial, makeDice(trial.firstSet, trial.ranks));
  return planOf(trial.program.start.book, trial);
}

/** About what playing a hand takes, in plays of a plain game: it may ask many rules, or have to find its plan anew. */
export function effortOf({ program }: Trial, { shown, plan }: Pick<Hand, "shown" | "plan">): number {
  return 1 + (plan ? plan.contenders.length >> 6 : (program.rules.length >> 4) + (shown.length >> 2));
}

/** Sorts every roll of the trial's dice set into hands. Orders are told apart only where something reads them. */
export function handsOf(trial: Trial): Hands {
  const set = trial.firstSet;
  const size = countCombinations(set);
  const tests = size * trial.program.rules.length;
  if (size > MAX_COMBINATIONS) tooLarge(`the dice have ${showCount(size)} combinations`, MAX_COMBINATIONS, set.path);
  if (tests > MAX_RULE_TESTS)
    tooLarge(`${showCount(size)} combinations make ${showCount(tests)} tests of a rule`, MAX_RULE_TESTS, set.path);
  const merges = countMerges(set);
  if (merges > MAX_MERGES) tooLarge(`the unlike dice take ${showCount(merges)} steps to combine`, MAX_MERGES, set.path);

  type Group = { shown: Face[]; plan: Plan | undefined; weight: bigint };
  const groups: Group[] = [];
  const ordered: Group[] = [];
  const byPlan: Group[] = [];
  let [combinations, orders] = [0, 0];
  eachCombination(set, (shown, weight) => {
    combinations++;
    const plan = showDice(trial, shown);
    const same = plan.id < 0 || plan.readsFaces ? undefined : byPlan[plan.id];
    if (same) same.weight += weight;
    else {
      const group = { shown: shown.slice(), plan: plan.id < 0 ? undefined : plan, weight };
      (plan.readsOrder ? ordered : groups).push(group);
      if (plan.id >= 0) byPlan[plan.id] = group;
      if (plan.readsOrder) orders += countOrders(shown);
    }
    if (groups.length + ordered.length > MAX_HANDS)
      tooLarge(`most of ${showCount(size)} combinations play differently`, MAX_HANDS, set.path);
  });
  orders = Math.min(
    orders,
    set.dice.reduce((product, { faces }) => product * faces.length, 1),
  );
  if (orders > MAX_HANDS)
    tooLarge(`the order of the dice is read, and there are ${showCount(orders)} orders`, MAX_HANDS, set.path);

  const eachOrder = orderWalker(set);
  for (const { shown, plan } of ordered)
    eachOrder(shown, (order, weight) => groups.push({ shown: order.slice(), plan, weight }));
  const d = totalWeight(set);
  const hands = groups.map(({ shown, plan, weight: n }) => ({
    shown,
    plan,
    exact: { n, d },
    probability: toNumber({ n, d }),
  }));
  return { hands, combinations };
}
