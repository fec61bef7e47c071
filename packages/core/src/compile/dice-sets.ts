import { constantOf, type Env, readTerm, roundDown, type Term } from "@dice/formula/host";
import { WeightError, type WeightTable } from "@dice/random";
import { MOST_FACES_TO_FIND, makeFinder } from "../dice/face-finder";
import { MAX_DICE } from "../format/limits";
import { type ListedDie, listedDice } from "../format/listed";
import type { Amount, DiceSet, Die, Face } from "../model/dice";
import { failureOf, RollError } from "../model/failure";
import type { Compiler } from "./compiler";
import type { DeclaredSet } from "./face-sets";
import { CompileSite } from "./site";

/** How many weights one set's dice may remember, over all their tables. */
const REMEMBERED_WEIGHTS = 1 << 20;
const MOST_TABLES = 1024;

/** Remembers up to `most` tables, each by the values of the variables in `inputs`. */
function remembering(weigh: Die["weigh"], inputs: readonly number[], most: number): Die["weigh"] {
  const tables = new Map<string, WeightTable>();
  let last: { table: WeightTable; values: unknown[] } | undefined;
  return (env) => {
    if (last?.values.every((value, index) => value === env.values[inputs[index] ?? 0])) return last.table;
    const values = inputs.map((slot) => env.values[slot]);
    const key = values.join();
    const table = tables.get(key) ?? weigh(env);
    if (tables.size >= most && !tables.has(key)) tables.clear();
    tables.set(key, table);
    last = { table, values };
    return table;
  };
}

/** A repeated face adds its weight to its first place; in a set with a stock, it has added its stock instead. */
function compileDie({ faces: listed, keys }: ListedDie, set: DeclaredSet, setSite: CompileSite): Die {
  const site = setSite.child(...keys);
  const entries = new Map<Face, { index: number; terms: Term[] }>();
  listed.forEach(({ key, weight }, index) => {
    const face = set.byKey.get(key);
    const entry = (face && entries.get(face)) ?? { index, terms: [] };
    if (face) entries.set(face, entry);
    if (set.stockAt < 0 || entry.terms.length === 0)
      entry.terms.push(site.child(index, "weight").numberAs("weight", weight));
  });
  const faces = Array.from(entries.keys());
  const parts = Array.from(entries.values());

  function weighBy(read: (term: Term) => number): WeightTable {
    const weights = parts.map(({ terms }) => terms.reduce((sum, term) => sum + Math.max(read(term), 0), 0));
    try {
      const table = site.compiler.weigh(weights);
      if (table.total > 0 || faces.length === 0) return table;
    } catch (error) {
      if (!(error instanceof WeightError)) throw error;
      throw new RollError(failureOf(error, site.pathOf(parts[error.index]?.index ?? 0, "weight")));
    }
    throw new RollError({ code: "no-weight", path: site.path, message: "No face has a weight above 0." });
  }

  let table: WeightTable | undefined;
  try {
    if (parts.every(({ terms }) => terms.every((term) => constantOf(term) !== undefined)))
      table = weighBy(({ value }) => value);
  } catch (error) {
    site.compiler.problems.push(failureOf(error, site.path));
  }
  const inputs = Array.from(site.usage.variables.keys(), ({ slot }) => slot);
  const most = Math.min(MOST_TABLES, REMEMBERED_WEIGHTS / faces.length) / (set.config.dice?.length ?? 1);
  const weigh = remembering((env: Env) => table ?? weighBy((term) => readTerm(term, env)), inputs, most);
  return { faces, byKey: new Map(faces.map((face) => [face.key, face])), table, weigh };
}

function compileRewards(listed: readonly ListedDie[], set: DeclaredSet, site: CompileSite): (Amount | undefined)[] {
  const rewards: (Amount | undefined)[] = [];
  for (const { faces, keys } of listed) {
    faces.forEach(({ key, reward }, index) => {
      if (!reward) return;
      if (rewards.length === 0) for (const _ of set.faces) rewards.push(undefined);
      const at = site.child(...keys, index, "reward");
      const term = at.number(reward.amount, "amount");
      rewards[set.byKey.get(key)?.rank ?? 0] ??= { resource: at.resource(reward.resource ?? key), term, path: at.path };
    });
  }
  return rewards;
}

/** Lays out a combo's key, which has a digit for each face's count. The base keeps it below 2^52, or 2^30 if the number of dice varies. */
function keying(faces: number, dice: number | undefined): Pick<DiceSet, "places" | "base" | "keySpan"> {
  const fitting = Math.floor(2 ** ((dice === undefined ? 30 : 52) / faces));
  const base = Math.max(2, Math.min((dice ?? MAX_DICE) + 1, fitting));
  const places: number[] = [];
  let keySpan = 1;
  for (let rank = 0; rank < faces; rank++) {
    places.push(keySpan);
    // One die needs no digits: its face's place is its key.
    keySpan = base === 2 ? keySpan + 1 : keySpan * base;
  }
  return { places, base, keySpan };
}

function compileSet(declared: DeclaredSet, compiler: Compiler): DiceSet {
  const { config, path, faces } = declared;
  const site = new CompileSite(compiler, path, { diceSets: [] });
  const listed = listedDice(config);
  const compiled = listed.map((die) => compileDie(die, declared, site));
  const die = compiled[0] ?? compileDie({ faces: [], keys: [] }, declared, site);
  const term = site.child("diceCount").numberAs("diceCount", config.diceCount ?? compiled.length);
  const fixed = constantOf(term);
  const dice = config.dice ? compiled : new Array<Die>(roundDown(fixed ?? 0)).fill(die);
  const count = fixed === undefined && !config.dice ? term : undefined;
  const keys = keying(faces.length, count ? undefined : dice.length);
  const isFindable = !config.dice && !count && faces.length <= MOST_FACES_TO_FIND && dice.length < keys.base;
  const rewardSite = new CompileSite(compiler, path, site, compiler.shared.faceRewards);
  const entries = declared.stockAt < 0 || config.dice ? [] : faces.map(() => 0);
  for (let entry = 0; entry < entries.length; entry++) entries[die.faces[entry]?.rank ?? 0] = entry;
  // Written out, so that every set has one shape, which keeps the machine's reads of them fast.
  return {
    diceSetId: declared.diceSetId,
    index: declared.index,
    path,
    faces,
    byKey: declared.byKey,
    stockAt: declared.stockAt,
    stocks: declared.stocks,
    refill: declared.refill,
    scope: declared.scope,
    albumAt: declared.albumAt,
    places: keys.places,
    base: keys.base,
    keySpan: keys.keySpan,
    die,
    entries,
    dice,
    count,
    rewards: compileRewards(listed, declared, rewardSite),
    usage: site.usage,
    finder: isFindable ? makeFinder(faces, keys.places, dice.length) : undefined,
  };
}

/** Compiles the Normal sets into `compiler.diceSets`. */
export function compileDiceSets(compiler: Compiler): DiceSet[] {
  const sets = compiler.declaredSets.map((declared) => compileSet(declared, compiler));
  for (const set of sets) compiler.diceSets.set(set.diceSetId, set);
  // Rewards are drawn die by die, so then it matters which die shows which face.
  const { readings } = compiler.shared.faceRewards;
  if (readings.has("random")) readings.add("order");
  return sets;
}
