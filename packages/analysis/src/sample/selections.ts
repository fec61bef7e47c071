import { type Choice, makeDice, type Offer, type OpenMove, type Stepper, usageOfAll } from "@dice/core/engine";
import { Interner } from "../math/interner";

/** More dice than these seldom show the same faces again, and have too many selections to list. */
const FEW_DICE = 8;

/** No more lists are kept once they have this many moves. */
const MOST_MOVES = 100_000;

/**
 * The places, among the machine's values, of all that a choice's test and price read besides the dice and its pick. Undefined if
 * they may read something that is no plain variable, or the order of the dice.
 */
function readsOf({ program }: Stepper, { rule, book }: Choice): number[] | undefined {
  const { readings, variables } = usageOfAll([rule.matcherUsage, book.always]);
  const reads = Array.from(variables.keys()).flatMap(({ source, slot }) =>
    source === "dice" || source === "pick" ? [] : slot,
  );
  const isPlain = Array.from(readings).every((reading) => reading === "counts");
  return isPlain && !reads.includes(program.newCountSlot) ? reads : undefined;
}

/**
 * Remembers which dice may be selected. Finding that out takes a test of every set of dice, and most tests read so little of a
 * position that the answer comes up again long before the position does.
 */
export class Selections {
  private readonly reads = new Map<Choice, readonly number[]>();
  private readonly keys = new Interner();
  /** By key. */
  private readonly lists: (readonly OpenMove[] | undefined)[] = [];
  private room = MOST_MOVES;

  constructor(private readonly machine: Stepper) {
    for (const choice of machine.program.phases.flatMap(({ choices = [] }) => choices)) {
      const reads = choice.config.select && readsOf(machine, choice);
      if (reads) this.reads.set(choice, reads);
    }
  }

  /** Whether `movesOf` can answer for this choice at the machine's position. */
  covers(choice: Choice): boolean {
    return this.machine.position.dice.ranks.length <= FEW_DICE && this.reads.has(choice);
  }

  /**
   * The distinct moves of an offer whose choice it covers, if the machine's dice lay as these `ranks` do, which are in order. There are
   * none if a test fails. `readPosition` must have been called.
   */
  movesOf(offer: Offer, ranks: readonly number[]): readonly OpenMove[] {
    const { machine, keys } = this;
    const { position, values } = machine;
    const { dice } = position;
    keys.add(offer.choice.rule.index);
    for (const value of offer.pick) keys.add(value);
    keys.add(dice.set.index);
    for (const slot of this.reads.get(offer.choice) ?? []) keys.add(values[slot] ?? 0);
    for (const rank of ranks) keys.add(rank);
    const key = keys.intern(this.room > 0);
    const known = key < 0 ? undefined : this.lists[key];
    if (known) return known;
    position.dice = makeDice(dice.set, ranks);
    const moves = machine.moves([offer], true);
    position.dice = dice;
    if (key < 0) return moves;
    this.lists[key] = machine.failure ? undefined : moves;
    this.room -= 1 + moves.length;
    return moves;
  }
}
