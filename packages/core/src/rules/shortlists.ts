import { sortedFacesOf } from "../dice/dice";
import { foldOver, tallyOf } from "../facts/facts";
import type { Pending, Scene } from "../model/context";
import type { DiceSet } from "../model/dice";
import type { Contender, Matched, Rule, Rulebook, Shortlist, ShortlistMemory } from "../model/rules";
import type { Usage, Variable } from "../model/usage";
import { matchedOf } from "./matched";
import { readsDice, readsFaces, usageOfAll, variablesFrom } from "./usage";

/** Keys below this index an array; larger ones go through a Map. */
const MAX_DENSE_SPAN = 600_000;

// What each thing takes of a game's cache room.
const KEY_COST = 3;
const SHORTLIST_COST = 24;
const CONTENDER_COST = 20;

/** Keys leave this much room, so that a shortlist which is first met late is still kept. */
const SHORTLIST_RESERVE = 1 << 17;

/** Keys of facts leave most of the room to those of combos, which are quicker to look up. */
const FACTS_RESERVE = 6 * SHORTLIST_RESERVE;

export function makeRulebook(rules: readonly Rule[], always: Usage, cache: Rulebook["cache"]): Rulebook {
  const usage = usageOfAll(rules.map(({ matcherUsage }) => matcherUsage).concat(stepUsageOf(rules, always)));
  const facts = variablesFrom(usage, "dice");
  return { rules, always, usage, facts, readsDice: readsDice(usage), memories: [], cache };
}

/** What a step may read once its shortlist is made, if these rules are on it. */
function stepUsageOf(rules: readonly Rule[], always: Usage): Usage {
  return usageOfAll(rules.map(({ rollUsage }) => rollUsage).concat(always));
}

/** The shortlist of the combo with this key, if it has been seen. A key of NaN never has. */
export function knownShortlist(
  { memories, readsDice }: Rulebook,
  set: DiceSet,
  comboKey: number,
): Shortlist | undefined {
  const memory = memories[set.index];
  if (memory === undefined) return undefined;
  const { dense, sparse } = memory;
  const key = readsDice ? comboKey : 0;
  return key >= 0 && key < dense.length ? dense[key] : sparse.get(key);
}

/** The shortlist of the dice in view. It is worked out when they are first seen, and kept while there is room. */
export function shortlistOf(book: Rulebook, scene: Scene): Shortlist {
  return knownShortlist(book, scene.view.set, scene.view.key) ?? learn(book, scene);
}

/** Works these dice variables out for the dice in view. */
export function readFacts(facts: readonly Variable[], { view, values }: Pick<Scene, "view" | "values">): void {
  if (facts.length === 0) return;
  const tally = tallyOf(sortedFacesOf(view));
  for (const { slot, fold } of facts) if (fold) values[slot] = foldOver(fold, tally, view.ranks.length);
}

export function appliesTo({ config, diceSets }: Rule, set: DiceSet): boolean {
  return config.diceSetIds.length === 0 || diceSets.includes(set);
}

function take({ cache }: Rulebook, cost: number, reserve: number = 0): boolean {
  if (cache.room < cost + reserve) return false;
  cache.room -= cost;
  return true;
}

function newMemory(book: Rulebook, { keySpan }: DiceSet): ShortlistMemory {
  const span = book.readsDice ? keySpan : 1;
  const isDense = span <= MAX_DENSE_SPAN && take(book, span / 2, 4 * SHORTLIST_RESERVE);
  const dense = new Array(isDense ? span : 0).fill(undefined);
  return { dense, sparse: new Map(), bySignature: new Map(), contenders: new Map() };
}

/** Combos with the same facts, such as the same sum, have the same key. Most counts of faces are 0, and are left out. */
function keyOfFacts({ facts }: Rulebook, { values }: Scene): string {
  let key = "";
  for (const { slot } of facts) if (values[slot] !== 0) key += `${slot}:${values[slot]},`;
  return key;
}

function learn(book: Rulebook, scene: Scene): Shortlist {
  const { set } = scene.view;
  const key = book.readsDice ? scene.view.key : 0;
  const memory = book.memories[set.index] ?? newMemory(book, set);
  book.memories[set.index] = memory;
  readFacts(book.facts, scene);
  const factsKey = readsFaces(book.usage) ? "" : keyOfFacts(book, scene);
  const alike = memory.sparse.get(factsKey);
  const shortlist = alike ?? makeShortlist(book, memory, scene);
  if (shortlist.id < 0) return shortlist;
  if (factsKey && !alike && take(book, 2 * KEY_COST + factsKey.length / 16, FACTS_RESERVE))
    memory.sparse.set(factsKey, shortlist);
  if (Number.isNaN(key)) return shortlist;
  if (key >= 0 && key < memory.dense.length) memory.dense[key] = shortlist;
  else if (take(book, KEY_COST, SHORTLIST_RESERVE)) memory.sparse.set(key, shortlist);
  return shortlist;
}

/** Shortlists share their contenders, so a long list of rules that no dice decide is kept once. */
function contenderOf(
  book: Rulebook,
  { contenders }: ShortlistMemory,
  key: string,
  rule: Rule,
  pending?: Pending,
): Contender {
  const known = contenders.get(key);
  if (known) return known;
  const range = pending?.quiet ? pending.test.range : undefined;
  const contender = { rule, test: pending?.test, range, alone: matchedOf([rule]) };
  if (take(book, CONTENDER_COST)) contenders.set(key, contender);
  return contender;
}

function makeShortlist(book: Rulebook, memory: ShortlistMemory, scene: Scene): Shortlist {
  const keys: string[] = [];
  const open: Contender[] = [];
  for (const rule of book.rules) {
    const verdict = appliesTo(rule, scene.view.set) && rule.matcher.narrow(scene);
    if (verdict === false) continue;
    const key = verdict === true ? `#${rule.index}` : `#${rule.index}:${verdict.key}`;
    open.push(contenderOf(book, memory, key, rule, verdict === true ? undefined : verdict));
    keys.push(key);
    if (verdict === true && rule.stops) break;
  }
  // A fact that only the other rules read tells no combos apart, so analysis plays those combos once.
  const usage = stepUsageOf(
    open.map(({ rule }) => rule),
    book.always,
  );
  const values = variablesFrom(usage, "dice").flatMap(({ slot }) => [slot, scene.values[slot] ?? 0]);
  const signature = `${values},${keys}`;
  const same = memory.bySignature.get(signature);
  if (same) return same;

  // With no room left for contenders, a shortlist would keep alive some that nobody has paid for.
  const kept = take(book, SHORTLIST_COST + signature.length / 16 + values.length + open.length);
  const shortlist: Shortlist = {
    id: kept ? memory.bySignature.size : -1,
    contenders: open,
    settled: settledBy(open),
    values,
    readsFaces: readsFaces(usage),
    readsOrder: usage.readings.has("order"),
  };
  if (kept) memory.bySignature.set(signature, shortlist);
  return shortlist;
}

function settledBy(contenders: readonly Contender[]): Matched | undefined {
  if (contenders.some(({ test }) => test)) return undefined;
  return contenders.length === 1 ? contenders[0]?.alone : matchedOf(contenders.map(({ rule }) => rule));
}
