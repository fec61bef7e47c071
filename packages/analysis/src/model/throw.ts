import {
  type DiceSet,
  type Die,
  diceCountOf,
  type Face,
  type Fold,
  makeDice,
  type Phase,
  readsFaces,
  type Shortlist,
  shortlistOf,
  type Variable,
  view,
} from "@dice/core/engine";
import type { WeightTable } from "@dice/random";
import { showCount, tooLarge } from "../basics/analysis-error";
import { MAX_OUTCOME_CLASSES, MAX_RULE_TESTS } from "../basics/limits";
import { type Fraction, toNumber } from "../math/fraction";
import { Interner } from "../math/interner";
import { entryOf } from "../math/maps";
import { eachByFacts } from "../pools/by-facts";
import { countCombinations, countOrders, eachCombination, eachOrder } from "../pools/combinations";
import { drawnFrom } from "../pools/from-stock";
import { type Cell, eachOrbit } from "../pools/orbits";
import { type Pool, type Side, totalWeight, type Visit } from "../pools/pool";
import { DiceClasses } from "./dice-classes";
import { onlyGrantsFaces, rewardSumsOf } from "./face-rewards";
import type { LiveDice, Liveness } from "./liveness";
import type { ObservedMachine } from "./observed-machine";
import type { Symmetry } from "./symmetry";

/** What decides which throws count as alike. */
export interface Likeness {
  readonly liveness: Liveness;
  readonly symmetry: Symmetry;
  /** Of what faces pay, only this resource is kept apart. */
  readonly focus: string | undefined;
}

/** Throws that all play alike, with one of them to stand for the rest. */
export interface OutcomeClass {
  /** Every die's face, held ones too. Absent where there is no throw, or one that fails before any die falls. */
  readonly ranks: readonly number[] | undefined;
  /** A few more of its throws, for a message to name. */
  readonly others?: readonly (readonly number[])[] | undefined;
  /** Absent if the game had no room to remember it. */
  readonly shortlist: Shortlist | undefined;
  readonly exact: Fraction;
  readonly probability: number;
}

const MOST_OTHERS = 3;

/** By a die's weights, which all its throws share unless formulas set them. */
const SIDES = new WeakMap<WeightTable, Side[]>();

function sidesOf({ faces }: Die, { weights }: WeightTable): Side[] {
  return faces
    .map(({ rank }, index) => ({ rank, weight: BigInt(weights[index] ?? 0) }))
    .filter(({ weight }) => weight > 0);
}

/** Faces that are alike stay so only while the album has both or neither. */
function cellsOf({ die, albumAt }: DiceSet, classes: readonly (readonly Face[])[], slots: Float64Array): Cell[] {
  return classes.flatMap((faces) => {
    const weight = BigInt(die.table?.weights[die.faces.findIndex(({ rank }) => rank === faces[0]?.rank)] ?? 0);
    const ranksWith = (owned: number): number[] =>
      faces.filter(({ rank }) => slots[albumAt + rank] === owned).map(({ rank }) => rank);
    return weight > 0
      ? [1, 0].map((owned) => ({ ranks: ranksWith(owned), weight })).filter(({ ranks }) => ranks.length > 0)
      : [];
  });
}

/** A phase's throw from the machine's present position, and from all others with the same count, weights, stock and holds. */
export class Throw {
  /** The places that draw, their dice, and each one's weights before any stock. */
  readonly free: readonly number[];
  readonly dice: readonly Die[];
  readonly tables: readonly WeightTable[];
  /** Every place's rank; those of the free places are only filled in. */
  private readonly ranks: readonly number[];
  private readonly slots: Float64Array;
  /** What matters of an outcome class besides its shortlist, by whether that reads nothing more, the faces, or their order. */
  private readonly classes: DiceClasses[] = [];
  private readonly after: LiveDice;
  /** Present if the faces are read only for their rewards, which these sums decide. */
  private readonly rewardSums: readonly Fold[] | undefined;
  /** Present if some faces are alike, and no dice are held. */
  private readonly cells: readonly Cell[] | undefined;
  private numbers: Interner | undefined;
  private allClasses: readonly OutcomeClass[] | undefined;

  /** Throws a `RollError` if its count or its weights fail. */
  constructor(
    private readonly machine: ObservedMachine,
    readonly phase: Phase,
    readonly set: DiceSet,
    private readonly likeness: Likeness,
  ) {
    const { liveness, symmetry, focus } = likeness;
    const { dice, held, slots } = machine.position;
    const places = Array.from({ length: diceCountOf(set, machine) }, (_, place) => place);
    const isHeld = (place: number): boolean => dice.set === set && held[place] === true;
    this.free = places.filter((place) => !isHeld(place));
    this.ranks = places.map((place) => (isHeld(place) ? (dice.ranks[place] ?? 0) : 0));
    this.dice = this.free.map((place) => set.dice[place] ?? set.die);
    this.tables = this.dice.map((die) => die.weigh(machine));
    this.slots = set.stockAt < 0 ? slots : slots.slice();
    const live = liveness.phases[phase.index];
    const isCollected =
      set.albumAt >= 0 &&
      liveness.phases.some(({ slots }) => set.faces.some(({ rank }) => slots.has(set.albumAt + rank)));
    const { facts = new Set<Variable>(), faces = false, order = false } = live?.after ?? {};
    this.after = { facts, faces: faces || isCollected || set.stockAt >= 0, order };
    const isSummed = !this.after.faces && this.free.length > 1 && onlyGrantsFaces(phase);
    this.rewardSums = isSummed ? rewardSumsOf(set, focus) : undefined;
    const classes = set.stockAt < 0 && this.free.length === places.length && symmetry.classesIn(set);
    this.cells = classes ? cellsOf(set, classes, slots) : undefined;
  }

  get pool(): Pool {
    return this.dice.map((die, index) => {
      const table = this.tables[index];
      return table ? entryOf(SIDES, table, () => sidesOf(die, table)) : [];
    });
  }

  /** Every place's rank, given those of the free ones. */
  placed(drawn: readonly number[]): number[] {
    const ranks = this.ranks.slice();
    for (let index = 0; index < drawn.length; index++) ranks[this.free[index] ?? 0] = drawn[index] ?? 0;
    return ranks;
  }

  /** Puts these dice in view, and gives their shortlist. */
  show(ranks: readonly number[]): Shortlist {
    view(this.machine, makeDice(this.set, ranks));
    return shortlistOf(this.phase.book, this.machine);
  }

  /** The same for all throws that play alike, from 0 up; −1 for one whose shortlist is not remembered. They must be in view. */
  numberOf(shortlist: Shortlist): number {
    if (shortlist.id < 0) return -1;
    const later = this.classesFor(shortlist).numberOf(this.machine.view, []);
    this.numbers ??= new Interner();
    this.numbers.add(shortlist.id);
    this.numbers.add(later);
    return this.numbers.intern();
  }

  /** Whether throws with this shortlist can play differently though they show the same faces. */
  isByOrder(shortlist: Shortlist): boolean {
    return this.classesFor(shortlist).isByPlace(this.set);
  }

  /** Visits the throws of a set with no stock, merged only where every fact that is read is the same. */
  eachByFacts(visit: Visit): void {
    const { set, phase, after, free, rewardSums } = this;
    if (this.cells) {
      eachOrbit(free.length, this.cells, set.path, visit);
      return;
    }
    if (after.faces || (readsFaces(phase.book.usage) && !rewardSums)) {
      this.refuseTests(countCombinations(this.pool));
      eachCombination(this.pool, set.path, visit);
      return;
    }
    const facts = Array.from(new Set([...phase.book.facts, ...after.facts]));
    const read = [...(rewardSums ? ["the rewards"] : []), ...facts.map(({ name }) => name)];
    const names = read.slice(0, 5).join(", ") + (read.length > 5 ? " and more" : "");
    const held = this.ranks.filter((_, place) => !free.includes(place));
    const folds = [...facts.flatMap(({ fold }) => fold ?? []), ...(rewardSums ?? [])];
    eachByFacts(this.pool, { faces: set.faces, folds, held, path: set.path, names }, visit);
  }

  /** Sorts every way for the dice to fall into outcome classes. The machine must still be at a position with this throw. */
  outcomeClasses(): readonly OutcomeClass[] {
    this.allClasses ??= this.set.stockAt < 0 ? this.classesWithoutStock() : this.classesFromStock();
    return this.allClasses;
  }

  private classesFor({ readsOrder, readsFaces }: Shortlist): DiceClasses {
    // Which dice come before a refill decides what is left.
    const isByOrder = readsOrder || (this.set.stockAt >= 0 && this.free.length > 1);
    const level = isByOrder ? 2 : readsFaces ? 1 : 0;
    const known = this.classes[level];
    if (known) return known;
    const { after, rewardSums } = this;
    const byFaces = { facts: after.facts, faces: true, order: isByOrder || after.order };
    const live = level === 0 ? after : level === 1 && rewardSums ? { ...after, sums: rewardSums } : byFaces;
    this.classes[level] = new DiceClasses(this.machine, live, this.likeness.liveness.holdsByPlace);
    return this.classes[level];
  }

  private classOf(ranks: readonly number[], shortlist: Shortlist, exact: Fraction, others?: number[][]): OutcomeClass {
    return { ranks, others, shortlist: shortlist.id < 0 ? undefined : shortlist, exact, probability: toNumber(exact) };
  }

  private classesFromStock(): OutcomeClass[] {
    const { set, phase, after } = this;
    const isByOrder = after.order || phase.book.usage.readings.has("order") || this.likeness.liveness.holdsByPlace(set);
    return drawnFrom(set, this.dice, this.machine, this.slots, isByOrder).map(({ ranks: drawn, chance }) => {
      const ranks = this.placed(drawn);
      return this.classOf(ranks, this.show(ranks), chance);
    });
  }

  private classesWithoutStock(): OutcomeClass[] {
    const { set, pool } = this;
    type Group = { ranks: number[]; others?: number[][]; shortlist: Shortlist; weight: bigint };
    const groups: Group[] = [];
    const byNumber: Group[] = [];
    const ordered: { drawn: number[]; shortlist: Shortlist }[] = [];
    let [visits, orders] = [0, 0];
    this.eachByFacts((drawn, weight) => {
      this.refuseTests(++visits);
      const ranks = this.placed(drawn);
      const shortlist = this.show(ranks);
      if (this.isByOrder(shortlist)) {
        ordered.push({ drawn: drawn.slice(), shortlist });
        orders += countOrders(drawn);
      } else {
        const number = this.numberOf(shortlist);
        const same = byNumber[number];
        if (same) {
          same.weight += weight;
          same.others ??= [];
          if (same.others.length < MOST_OTHERS) same.others.push(ranks);
        } else {
          const group = { ranks, shortlist, weight };
          groups.push(group);
          if (number >= 0) byNumber[number] = group;
        }
      }
      if (groups.length + ordered.length > MAX_OUTCOME_CLASSES)
        tooLarge(
          `over ${showCount(MAX_OUTCOME_CLASSES)} throws of the dice play differently`,
          MAX_OUTCOME_CLASSES,
          set.path,
        );
    });
    orders = Math.min(
      orders,
      pool.reduce((product, sides) => product * sides.length, 1),
    );
    if (orders > MAX_OUTCOME_CLASSES)
      tooLarge(
        `it matters which die shows which face, and there are ${showCount(orders)} orders`,
        MAX_OUTCOME_CLASSES,
        set.path,
      );
    for (const { drawn, shortlist } of ordered)
      eachOrder(pool, drawn, (order, weight) => groups.push({ ranks: this.placed(order), shortlist, weight }));
    const d = totalWeight(pool);
    return groups.map(({ ranks, others, shortlist, weight: n }) => this.classOf(ranks, shortlist, { n, d }, others));
  }

  private refuseTests(throws: number): void {
    const tests = throws * this.phase.book.rules.length;
    if (tests > MAX_RULE_TESTS && throws <= 2 * MAX_OUTCOME_CLASSES)
      tooLarge(`${showCount(throws)} throws make ${showCount(tests)} tests of a rule`, MAX_RULE_TESTS, this.set.path);
  }
}
