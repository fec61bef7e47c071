import { interned } from "@dice/formula/host";
import { compareFaces } from "../facts/face-order";
import { listedDice } from "../format/listed";
import type { DiceSetConfig, FaceConfig, GameConfig } from "../format/schema";
import type { Face, FaceSet } from "../model/dice";
import type { Slot } from "../model/position";

/** A Normal set's faces, with the config that they came from. */
export interface DeclaredSet extends FaceSet {
  readonly config: DiceSetConfig;
}

const FULL_WIDTH_OFFSET = 0xfee0;

/** A key that is a whole number is its own value, however its sign and digits are typed. */
function numberOfKey(key: string, version: number): number | null {
  const plain =
    version === 1
      ? key
      : key
          .replace(/[\uff0b-\uff19]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
          .trim()
          .replace(/^[\u2212\u2013]/, "-")
          .replace(/^\+(?=\d)|\.0+$/g, "");
  return /^-?\d+$/.test(plain) && Number.isSafeInteger(Number(plain)) ? Number(plain) + 0 : null;
}

/** A repeated face adds to its stock. Unlike dice share one stock, which the first die to list the face gives. */
function facesOf(config: DiceSetConfig, version: number): Face[] {
  const found = new Map<string, { numberValue: FaceConfig["numberValue"]; stock: number; die: unknown }>();
  for (const die of listedDice(config)) {
    for (const { key, numberValue, stock = 0 } of die.faces) {
      const face = found.get(key) ?? { numberValue, stock: 0, die };
      found.set(key, face);
      face.numberValue ??= numberValue;
      if (face.die === die) face.stock += stock;
    }
  }
  return Array.from(found, ([key, { numberValue, stock }]) => ({
    key: interned(key),
    numberValue: numberValue ?? numberOfKey(key, version),
    stock,
  }))
    .sort(compareFaces)
    .map(({ key, numberValue, stock }, rank) => ({ key, numberValue, rank, stock }));
}

/** The Normal sets' faces: a Lucky set only names the results. Adds the slots of their stocks and albums. */
export function declareSets({ diceSets, seats }: GameConfig, version: number, slots: Slot[]): DeclaredSet[] {
  const sets: DeclaredSet[] = [];
  diceSets.forEach((config, place) => {
    if (config.setType === "Lucky") return;
    const { diceSetId, refill = "empty" } = config;
    const faces = facesOf(config, version);
    function declare(isNeeded: boolean, slotOf: (face: Face) => Slot): number {
      if (!isNeeded) return -1;
      for (const face of faces) slots.push(slotOf(face));
      return slots.length - faces.length;
    }
    const hasStock = listedDice(config)[0]?.faces[0]?.stock !== undefined;
    const scope = refill === "round" || seats !== undefined ? "round" : "player";
    sets.push({
      config,
      diceSetId,
      index: sets.length,
      path: `diceSets[${place}]`,
      faces,
      byKey: new Map(faces.map((face) => [face.key, face])),
      stockAt: declare(hasStock, ({ stock }) => ({ min: 0, max: stock, start: stock, scope })),
      stocks: faces.map(({ stock }) => stock),
      refill,
      scope,
      albumAt: declare(config.collect, () => ({ min: 0, max: 1, start: 0, scope: "player" })),
    });
  });
  return sets;
}
