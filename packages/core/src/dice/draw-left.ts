import type { Env } from "@dice/formula/host";
import { type WeightTable, wholeTable } from "@dice/random";
import type { DiceSet, Die, Face } from "../model/dice";

/** A draw passes over this many of a die's entries at a time. */
const BLOCK = 64;

const fullStocks = new WeakMap<WeightTable, WeightTable>();

function fullTable({ faces }: Die, table: WeightTable): WeightTable {
  const known = fullStocks.get(table);
  if (known) return known;
  const full = wholeTable(faces.map(({ stock }, index) => (table.weights[index] ?? 0) * stock));
  fullStocks.set(table, full);
  return full;
}

/**
 * Draws as a table of what is left would, without making one. It finds the draw's block in the full stock's table, less
 * what is gone of the ranks that have been `taken` from, and weighs only that block's faces. Undefined, with no draw, if
 * nothing is left.
 */
export function drawLeft(set: DiceSet, env: Env, slots: Float64Array, taken: readonly number[]): Face | undefined {
  const { die, entries, stockAt, stocks } = set;
  const table = die.table ?? die.weigh(env);
  const { weights } = table;
  let { total, ends } = fullTable(die, table);
  const goneByBlock = new Array<number>(Math.ceil(ends.length / BLOCK)).fill(0);
  for (const rank of taken) {
    const entry = entries[rank] ?? 0;
    const gone = (weights[entry] ?? 0) * ((stocks[rank] ?? 0) - (slots[stockAt + rank] ?? 0));
    const block = Math.floor(entry / BLOCK);
    goneByBlock[block] = (goneByBlock[block] ?? 0) + gone;
    total -= gone;
  }
  if (total === 0) return undefined;
  let draw = env.random.int(total);
  let entry = 0;
  for (const gone of goneByBlock) {
    if (draw + gone < (ends[entry + BLOCK - 1] ?? Number.POSITIVE_INFINITY)) break;
    draw += gone;
    entry += BLOCK;
  }
  if (entry > 0) draw -= ends[entry - 1] ?? 0;
  for (let face = die.faces[entry]; face; face = die.faces[++entry]) {
    draw -= (weights[entry] ?? 0) * (slots[stockAt + face.rank] ?? 0);
    if (draw < 0) break;
  }
  return die.faces[entry];
}
