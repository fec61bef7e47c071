import { titleOf } from "../game/captions";
import { type Heist, type SlapDown, TO_MATCH } from "../game/mini-games";
import type { Screen } from "../game/screen";
import { make } from "./dom";
import { tappable } from "./moves";
import { symbol } from "./pieces";

function slapDown({ pot, slaps }: SlapDown): HTMLElement[] {
  const last = slaps[slaps.length - 1];
  const hand = make("div", `arm ${last === null ? "swinging" : (last ?? "")}`, symbol("hand"));
  const heap = make("div", "pot", symbol("coin"), make("b", "", pot.toLocaleString("en")));
  const marks = slaps.flatMap((slap) => (slap ? make("li", slap, titleOf(slap)) : []));
  return [make("div", "slap", hand, heap), make("ul", "slaps", ...marks)];
}

function heist({ found }: Heist, doors: Screen["doors"]): HTMLElement[] {
  const matched = found.find(({ count }) => count >= TO_MATCH)?.face;
  const wall = doors.map((door, place) => {
    const look = door.face === null ? "door" : door.face === matched ? "door open matched" : "door open";
    const button = tappable(look, door, door.face === null ? String(place + 1) : symbol(door.face));
    button.setAttribute("aria-label", door.label);
    return button;
  });
  const tally = found.map(({ face, count }) => make("li", "", symbol(face), `${titleOf(face)} ${count}/${TO_MATCH}`));
  return [make("div", "doors", ...wall), make("ul", "found", ...tally)];
}

/** The pieces of the mini-game that is on, if any. */
export function miniGame({ miniGame: game, doors }: Screen): HTMLElement[] {
  if (!game) return [];
  return game.kind === "slap_down" ? slapDown(game) : heist(game, doors);
}
