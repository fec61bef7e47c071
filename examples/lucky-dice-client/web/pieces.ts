import { PIPS } from "../game/captions";
import { make } from "./dom";

/** The results that have a picture in symbols/. */
const SYMBOLS = ["rocket", "thief", "chest", "bomb", "key"];

export const symbol = (resultKey: string): HTMLElement => make("span", `symbol ${resultKey}`);

const word = (key: string): HTMLElement => make("span", key.length > 3 ? "word" : "word short", key);

function labelled(element: HTMLElement, label: string): HTMLElement {
  element.setAttribute("role", "img");
  element.setAttribute("aria-label", label);
  return element;
}

/** A die: pips, a clover, or any other face's key. Null is a die in the air. */
export function die(face: string | null): HTMLElement {
  const pips = PIPS.get(face ?? "5");
  if (!pips)
    return labelled(face === "clover" ? make("div", "die clover") : make("div", "die", word(face ?? "")), face ?? "");
  const cells = Array.from({ length: 9 }, (_, cell) => make("i", pips.includes(String(cell)) ? "pip" : ""));
  return labelled(make("div", face === null ? "die tumbling" : "die", ...cells), face ?? "rolling");
}

/** A Lucky Dice slot: a symbol, or any other result's key. Null is a reel still turning. */
export function slot(resultKey: string | null): HTMLElement {
  if (resultKey === null) {
    const reel = make("div", "reel", ...SYMBOLS.map(symbol));
    return labelled(make("div", "slot", reel), "spinning");
  }
  const shown = SYMBOLS.includes(resultKey) ? symbol(resultKey) : word(resultKey);
  return labelled(make("div", "slot stopped", shown), resultKey);
}
