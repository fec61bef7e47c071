import { interned, joinPath, type PathKey, type Problem, showValue } from "@dice/formula/host";
import { WeightError, type WeightTable, weightTable } from "@dice/random";
import type { DiceSetConfig } from "../config/schema";
import { MAX_FACES } from "../limits";
import { compareFaces, type DiceFace, numberOfKey } from "./face";
import { FaceFinder } from "./face-finder";

export interface Face extends DiceFace {
  /** Its place among the set's sorted faces. */
  readonly rank: number;
}

export interface Die {
  /** In config order, each owning its entry of `table`. */
  readonly faces: readonly Face[];
  readonly table: WeightTable;
  /** The rank of each of `faces`. */
  readonly ranks: Uint8Array;
  readonly finder: FaceFinder;
}

/** A compiled Normal set. Like dice are one `Die`, repeated. */
export interface DiceSet {
  readonly diceSetId: string;
  readonly path: string;
  readonly dice: readonly Die[];
  /** The finder that all the dice share, if they are alike. */
  readonly commonFinder: FaceFinder | undefined;
  /** Every face of any die, sorted. */
  readonly faces: readonly Face[];
  readonly byKey: ReadonlyMap<string, Face>;
  /** By rank: what a die that shows that face adds to the combo's key. NaN where such sums would pass 2^53. */
  readonly places: Float64Array;
  /** Those sums stay below this. */
  readonly keySpan: number;
}

type FaceList = NonNullable<DiceSetConfig["faces"]>;
type Report = (code: string, message: string, ...keys: PathKey[]) => void;

interface ListedDie {
  readonly faces: FaceList;
  readonly keys: PathKey[];
}

export function keyOfListed(face: FaceList[number]): string {
  return typeof face === "string" ? face : face.key;
}

/** The dice as the config lists them, whichever of its two forms it uses. */
function listedDice({ dice, faces, diceCount, setType }: DiceSetConfig, report: Report): ListedDie[] {
  if (dice) {
    if (faces || (diceCount ?? dice.length) !== dice.length)
      report("bad-value", "Give either dice, or diceCount and faces.", "dice");
    return dice.map((listed, index) => ({ faces: listed, keys: ["dice", index] }));
  }
  if (!faces) report("missing-field", 'The field "faces" is missing.', "faces");
  if (!diceCount && setType === "Normal") report("missing-field", 'The field "diceCount" is missing.', "diceCount");
  return new Array<ListedDie>(diceCount ?? 1).fill({ faces: faces ?? [], keys: ["faces"] });
}

function distinctFaces(dice: readonly ListedDie[], isLucky: boolean, report: Report): DiceFace[] {
  const stated = new Map<string, number | undefined>();
  for (const { faces, keys } of new Set(dice)) {
    faces.forEach((listed, index) => {
      const { key, numberValue, weight } =
        typeof listed === "string" ? { key: listed, numberValue: undefined, weight: 1 } : listed;
      const refuse = (message: string): void =>
        report("bad-value", `The face ${showValue(key)} ${message}`, ...keys, index);
      const known = stated.get(key) ?? numberValue;
      if (!isLucky && key.includes("_")) refuse('holds "_", which joins the faces in a combo key. Use "-".');
      if (isLucky && weight !== 1) refuse("is Lucky, and takes its weight from luckyCandidates.");
      if (known !== (numberValue ?? known)) refuse(`has two numbers, ${known} and ${numberValue}.`);
      stated.set(key, known);
    });
  }
  if (stated.size > MAX_FACES) report("limit", `The set has ${stated.size} faces; the limit is ${MAX_FACES}.`);
  return Array.from(stated, ([key, value]) => ({ key, numberValue: value ?? numberOfKey(key) })).sort(compareFaces);
}

function compileDie(
  { faces, keys }: ListedDie,
  byKey: ReadonlyMap<string, Face>,
  places: readonly number[],
  report: Report,
): Die {
  const weights = new Map<string, number>();
  for (const listed of faces) {
    const key = keyOfListed(listed);
    weights.set(key, (weights.get(key) ?? 0) + (typeof listed === "string" ? 1 : listed.weight));
  }
  const own = Array.from(weights.keys()).flatMap((key) => byKey.get(key) ?? []);
  let table = weightTable([]);
  try {
    table = weightTable(Array.from(weights.values()));
    if (table.total === 0 && own.length > 0) report("no-weight", "No face has a weight above 0.", ...keys);
  } catch (error) {
    if (!(error instanceof WeightError)) throw error;
    report("bad-weight", error.message, ...keys, faces.map(keyOfListed).indexOf(own[error.index]?.key ?? ""), "weight");
  }
  return { faces: own, table, ranks: Uint8Array.from(own, ({ rank }) => rank), finder: new FaceFinder(own, places) };
}

function compileNormalSet(
  diceSetId: string,
  path: string,
  listed: readonly ListedDie[],
  sorted: readonly DiceFace[],
  report: Report,
): DiceSet {
  // A combo's key has one digit for each face's count. The first face needs none: its count is what is left.
  const places = [0, 1];
  for (let rank = 2; rank <= sorted.length; rank++) places.push((places[rank - 1] ?? 0) * (listed.length + 1));
  const keySpan = places[sorted.length] ?? 1;
  if (keySpan > Number.MAX_SAFE_INTEGER) places.fill(Number.NaN);
  const faces = sorted.map(({ key, numberValue }, rank) => ({ key: interned(key), numberValue, rank }));
  const byKey = new Map(faces.map((face) => [face.key, face]));
  const compiled = new Map(Array.from(new Set(listed), (die) => [die, compileDie(die, byKey, places, report)]));
  const dice = listed.flatMap((die) => compiled.get(die) ?? []);
  return {
    diceSetId,
    path,
    dice,
    commonFinder: compiled.size === 1 ? dice[0]?.finder : undefined,
    faces,
    byKey,
    places: Float64Array.from(places),
    keySpan,
  };
}

/** Checks every set, and compiles the Normal ones: a Lucky set only names the results. */
export function compileDiceSets(configs: readonly DiceSetConfig[], problems: Problem[]): DiceSet[] {
  const sets = configs.flatMap((config, index) => {
    const path = `diceSets[${index}]`;
    const report: Report = (code, message, ...keys) => problems.push({ code, path: joinPath(path, ...keys), message });
    const isLucky = config.setType === "Lucky";
    const listed = listedDice(config, report);
    const sorted = distinctFaces(listed, isLucky, report);
    if (isLucky && listed.length !== 1)
      report("bad-value", `A Lucky set has 1 die, not ${listed.length}.`, "diceCount");
    return isLucky ? [] : [compileNormalSet(config.diceSetId, path, listed, sorted, report)];
  });
  if (sets.length === 0)
    problems.push({ code: "no-normal-set", path: "diceSets", message: "A game needs a Normal dice set." });
  return sets;
}
