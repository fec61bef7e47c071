import type { Env } from "@dice/formula/host";
import { entryAt, type WeightTable, wholeTable } from "@dice/random";
import type { DiceSet, Die, Face } from "../model/dice";

const fullStocks = new WeakMap<WeightTable, WeightTable>();

function fullTable({ faces }: Die, table: WeightTable): WeightTable {
  const known = fullStocks.get(table);
  if (known) return known;
  const full = wholeTable(faces.map(({ stock }, index) => (table.weights[index] ?? 0) * stock));
  fullStocks.set(table, full);
  return full;
}

/**
 * Draws as a table of what is left would, in time that grows only with the faces `taken` from: the draw steps over
 * their missing parts of the full stock's table. Undefined, with no draw, if nothing is left.
 */
export function drawLeft(set: DiceSet, env: Env, slots: Float64Array, taken: Face[]): Face | undefined {
  const { die, entries, stockAt } = set;
  const table = die.table ?? die.weigh(env);
  const full = fullTable(die, table);
  const entryOf = ({ rank }: Face): number => entries[rank] ?? 0;
  const missing = (face: Face): number =>
    (table.weights[entryOf(face)] ?? 0) * (face.stock - (slots[stockAt + face.rank] ?? 0));
  let total = full.total;
  for (const face of taken) total -= missing(face);
  if (total === 0) return undefined;
  let draw = env.random.int(total);
  for (const face of taken.sort((a, b) => entryOf(a) - entryOf(b))) {
    if (draw < (full.ends[entryOf(face)] ?? 0) - missing(face)) break;
    draw += missing(face);
  }
  return die.faces[entryAt(full, draw)];
}
