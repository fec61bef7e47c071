import { type Face, type Fold, inFoldOrder } from "@dice/core/engine";
import { showCount, tooLarge } from "../basics/analysis-error";
import { MAX_FOLD_STEPS, MAX_POSITIONS } from "../basics/limits";
import { Interner } from "../math/interner";
import { Integers } from "../math/lists";
import { countsByRank } from "./combinations";
import { type Kind, kindsOf, type Pool, type Visit } from "./pool";

/** The facts that are read of a throw, and the dice that are held beside it. */
export interface Folding {
  readonly faces: readonly Face[];
  readonly folds: readonly Fold[];
  readonly held: readonly number[];
  /** For a refusal: the set's path, and the facts in words. */
  readonly path: string;
  readonly names: string;
}

/** One face's turn to take some of one kind's dice. A face that only held dice show has one turn, with no kind. */
interface Turn {
  readonly face: Face;
  readonly kind: number;
  readonly weight: bigint;
  /** It is the kind's last face, and takes all that are left; and it is the face's last turn, so the folds hear of it. */
  takesAll: boolean;
  endsFace: boolean;
}

function turnsOf(kinds: readonly Kind[], faces: readonly Face[], held: ReadonlyMap<number, number>): Turn[] {
  const weights = kinds.map(({ sides }) => new Map(sides.map(({ rank, weight }) => [rank, weight])));
  const turns = inFoldOrder(faces, (face) => face).flatMap((face) => {
    const own = weights.flatMap((byRank, kind): Turn[] => {
      const weight = byRank.get(face.rank);
      return weight ? [{ face, kind, weight, takesAll: false, endsFace: false }] : [];
    });
    if (own.length === 0 && held.has(face.rank))
      own.push({ face, kind: -1, weight: 1n, takesAll: false, endsFace: false });
    return own.map((turn, index) => ({ ...turn, endsFace: index === own.length - 1 }));
  });
  kinds.forEach((_, kind) => {
    const last = turns.findLast((turn) => turn.kind === kind);
    if (last) last.takesAll = true;
  });
  return turns;
}

/** Gives, for a number of dice and a face's weight, the ways in which each count of them can show it. */
function waysTable(): (dice: number, weight: bigint) => readonly bigint[] {
  const tables = new Map<bigint, bigint[][]>();
  return (dice, weight) => {
    const rows = tables.get(weight) ?? [[1n]];
    tables.set(weight, rows);
    for (let last = rows[rows.length - 1] ?? []; rows.length <= dice; rows.push(last)) {
      const above = last;
      last = above.map((ways, count) => (count === 0 ? ways : ways + weight * (above[count - 1] ?? 0n)));
      last.push(weight * (above[above.length - 1] ?? 0n));
    }
    return rows[dice] ?? [];
  };
}

/** How many states the dice that are left can be in, whatever the folds remember. */
export function countRemainders(pool: Pool): number {
  return kindsOf(pool).reduce((product, { places }) => product * (places.length + 1), 1);
}

/**
 * Visits each value that the folds can have together, without listing the combinations. The faces take their dice in
 * turn, and all the ways that leave as many dice and the same memories go on as one.
 */
export function eachFolded(pool: Pool, { faces, folds, held, path, names }: Folding, visit: Visit): void {
  const kinds = kindsOf(pool);
  const heldCounts = countsByRank(held);
  const turns = turnsOf(kinds, faces, heldCounts);
  const waysOf = waysTable();
  const memories = folds.map(({ start }) => start.slice());
  // A state is each kind's dice left, the dice that the present face has taken, and then each fold's memory.
  let states = new Interner();
  for (const word of [...kinds.map(({ places }) => places.length), 0, ...memories.flat()]) states.add(word);
  states.intern();
  let weights = [1n];
  const trail: { parents: Integers; counts: Integers }[] = [];
  let heldLeft = held.length;
  let steps = 0;

  turns.forEach(({ face, kind, weight, takesAll, endsFace }, turn) => {
    const next = new Interner();
    const nextWeights: bigint[] = [];
    const [parents, counts] = [new Integers(), new Integers()];
    const words = states.words.items;
    const isLast = turn === turns.length - 1;
    const heldHere = heldCounts.get(face.rank) ?? 0;
    let ahead = 0;
    for (let state = 0; state < states.size; state++)
      ahead += 1 + (takesAll ? 0 : (words[states.startOf(state) + kind] ?? 0));
    // Later turns seldom have fewer states, so this many steps are sure to come.
    if (steps + ahead * Math.max(1, (turns.length - turn - 1) / 2) > MAX_FOLD_STEPS || states.size > MAX_POSITIONS)
      tooLarge(
        `${names} of ${pool.length} dice together take over ${showCount(MAX_FOLD_STEPS)} steps`,
        MAX_FOLD_STEPS,
        path,
      );
    steps += ahead;

    for (let state = 0; state < states.size; state++) {
      const at = states.startOf(state);
      const own = kind < 0 ? 0 : (words[at + kind] ?? 0);
      const taken = words[at + kinds.length] ?? 0;
      let left = heldLeft + taken;
      for (let other = 0; other < kinds.length; other++) left += words[at + other] ?? 0;
      const ways = waysOf(own, weight);
      const before = weights[state] ?? 0n;
      for (let count = takesAll ? own : 0; count <= own; count++) {
        for (let other = 0; other < kinds.length; other++)
          next.add((words[at + other] ?? 0) - (other === kind ? count : 0));
        next.add(endsFace ? 0 : taken + count);
        for (let index = 0, from = at + kinds.length + 1; index < folds.length; index++) {
          const memory = memories[index] ?? [];
          for (let part = 0; part < memory.length; part++) memory[part] = words[from++] ?? 0;
          if (endsFace) folds[index]?.add(memory, face, taken + count + heldHere, left);
          for (let part = 0; part < (isLast ? 1 : memory.length); part++) next.add(memory[part] ?? 0);
        }
        const reached = next.intern();
        const added = count === 0 ? before : before * (ways[count] ?? 0n);
        if (reached < nextWeights.length) nextWeights[reached] = (nextWeights[reached] ?? 0n) + added;
        else {
          nextWeights.push(added);
          parents.push(state);
          counts.push(count);
        }
      }
    }
    if (endsFace) heldLeft -= heldHere;
    trail.push({ parents, counts });
    states = next;
    weights = nextWeights;
  });

  const ranks = pool.map(() => 0);
  weights.forEach((weight, last) => {
    const filled = kinds.map(() => 0);
    for (let turn = turns.length - 1, state = last; turn >= 0; turn--) {
      const { kind = 0, face } = turns[turn] ?? {};
      const { parents, counts } = trail[turn] ?? {};
      for (let count = counts?.items[state] ?? 0; count > 0; count--) {
        ranks[kinds[kind]?.places[filled[kind] ?? 0] ?? 0] = face?.rank ?? 0;
        filled[kind] = (filled[kind] ?? 0) + 1;
      }
      state = parents?.items[state] ?? 0;
    }
    visit(ranks, weight);
  });
}
