import type { Rewards } from "@dice/core/runtime";
import { make } from "./dom";

/** The cells of a three-by-three grid that hold a pip. */
const PIPS = new Map([
  ["1", "4"],
  ["2", "26"],
  ["3", "246"],
  ["4", "0268"],
  ["5", "02468"],
  ["6", "023568"],
]);

const SYMBOLS = new Map([
  ["rocket", "🚀"],
  ["thief", "🦹"],
  ["chest", "💰"],
  ["bomb", "💣"],
  ["key", "🗝️"],
]);

function labelled(element: HTMLElement, label: string): HTMLElement {
  element.setAttribute("role", "img");
  element.setAttribute("aria-label", label);
  return element;
}

/** A die: pips, a clover, or any other face's key. Null is a die in the air. */
export function die(face: string | null): HTMLElement {
  const pips = PIPS.get(face ?? "5");
  if (!pips)
    return labelled(
      face === "clover" ? make("div", "die clover") : make("div", "die", make("span", "word", face ?? "")),
      face ?? "",
    );
  const cells = Array.from({ length: 9 }, (_, cell) => make("i", pips.includes(String(cell)) ? "pip" : ""));
  return labelled(make("div", face === null ? "die tumbling" : "die", ...cells), face ?? "rolling");
}

/** A Lucky Dice slot: a symbol, or any other result's key. Null is a reel still turning. */
export function slot(resultKey: string | null): HTMLElement {
  if (resultKey === null) {
    const reel = make("div", "reel", ...Array.from(SYMBOLS.values(), (symbol) => make("span", "", symbol)));
    return labelled(make("div", "slot", reel), "spinning");
  }
  const symbol = SYMBOLS.get(resultKey);
  return labelled(make("div", "slot stopped", make("span", symbol ? "" : "word", symbol ?? resultKey)), resultKey);
}

/** "1,200 coins · 3 gems" */
export function amounts(rewards: Rewards, sign = ""): string {
  return Object.entries(rewards)
    .map(([resource, amount]) => `${sign}${amount.toLocaleString("en")} ${resource}`)
    .join(" · ");
}

/** "slap_down" → "Slap Down" */
export function titleOf(key: string): string {
  return key.replace(/_/g, " ").replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}
