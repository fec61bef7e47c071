import { TREASURES } from "../game/mini-games";
import { type Die, PIPS_IN_THE_AIR } from "../game/screen";
import { make } from "./dom";

/** The results that have a picture in symbols/. */
const SYMBOLS = ["rocket", "thief", "chest", "bomb", "key"];

export const symbol = (resultKey: string): HTMLElement => make("span", `symbol ${resultKey}`);

const isShort = (label: string): boolean => label.length <= (/^[ -~]*$/.test(label) ? 3 : 1);

const word = (label: string): HTMLElement => make("span", isShort(label) ? "word short" : "word", label);

function labelled(element: HTMLElement, label: string): HTMLElement {
  element.setAttribute("role", "img");
  element.setAttribute("aria-label", label);
  return element;
}

/** Pips, a picture, or the face's label, for which the die grows as wide as it must. */
export function die({ face, label, pips }: Die): HTMLElement {
  if (face === "clover") return labelled(make("div", "die clover"), label);
  if (face !== null && TREASURES.includes(face)) return labelled(make("div", "die pictured", symbol(face)), label);
  if (face !== null && pips === null)
    return labelled(make("div", isShort(label) ? "die" : "die wide", word(label)), label);
  const cells = Array.from({ length: 9 }, (_, cell) =>
    make("i", (pips ?? PIPS_IN_THE_AIR).includes(String(cell)) ? "pip" : ""),
  );
  return labelled(make("div", face === null ? "die tumbling" : "die", ...cells), label);
}

/** A Lucky Dice slot: a symbol, or the result's label. A null key is a reel still turning. */
export function slot(resultKey: string | null, label: string): HTMLElement {
  if (resultKey === null) return labelled(make("div", "slot", make("div", "reel", ...SYMBOLS.map(symbol))), label);
  if (SYMBOLS.includes(resultKey)) return labelled(make("div", "slot stopped", symbol(resultKey)), label);
  return labelled(make("div", "slot stopped wide", word(label)), label);
}
