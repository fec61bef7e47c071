import type { Box, Painter } from "@dice/cocos-adapter/cc";
import type { Button, Node } from "cc";
import { amounts, titleOf } from "../game/captions";
import { DOORS, type SlapDown, TO_MATCH } from "../game/mini-games";
import type { Move } from "../game/module";
import type { Screen } from "../game/screen";
import { grid, INK, IVORY, tappable, treasure } from "./pieces";

const [WOOD, GRAIN, BRASS] = ["#8a5a2b", "#744a20", "#f2c14e"] as const;
const SLAP_COLORS = new Map<string | null, `#${string}`>([
  ["hit", "#7fd6a0"],
  ["smash", BRASS],
  ["miss", "#ff9c8a"],
]);
const SLAPS_SHOWN = 8;
const DOORS_ACROSS = 6;

function shutDoor(painter: Painter, place: Node, spot: number): Node {
  const [, , width, height] = painter.inside(place);
  const door = painter.shape(place, [0, 0, width, height], WOOD);
  painter.shape(door, [0, 0, width * 0.72, height * 0.78], GRAIN, 8);
  painter.shape(door, [width * 0.27, -height * 0.08, 12, 12], BRASS, 6);
  painter.label(door, String(spot + 1), [0, 0, width * 0.4, 44], { size: 34 });
  return door;
}

function openDoor(painter: Painter, place: Node, face: string): void {
  const [, , width, height] = painter.inside(place);
  const vault = painter.shape(place, [0, 0, width, height], "color.field");
  treasure(painter, vault, face, [0, 16, width * 0.55, width * 0.55]);
  painter.label(vault, titleOf(face), [0, 22 - height / 2, width, 28], { size: "size.hint" });
}

/** Treasure Heist's doors, and the tally under them. A door is drawn again only when it opens. */
export function heistView(painter: Painter, parent: Node, box: Box, play: (move: Move) => void) {
  const root = painter.node(parent, "heist", box);
  const pitch = Math.min(140, box[2] / DOORS_ACROSS);
  let current: Screen["doors"] = [];
  const doors = Array.from({ length: DOORS }, (_, spot) => {
    const [x, y] = [(spot % DOORS_ACROSS) - (DOORS_ACROSS - 1) / 2, spot < DOORS_ACROSS ? 105 : -45];
    let button: Button | undefined;
    const draw = painter.region(root, [x * pitch, y, pitch * 0.86, 136], (place, face: string | null) => {
      place.name = `door:${face ?? ""}`;
      if (face !== null) openDoor(painter, place, face);
      const open = () => current[spot] && play(current[spot].move);
      button = face === null ? tappable(shutDoor(painter, place, spot), open) : undefined;
    });
    return ({ face, enabled }: Screen["doors"][number]) => {
      draw(face);
      if (button) button.interactable = enabled;
    };
  });
  const showFound = painter.region(
    root,
    [0, -160, 600, 50],
    (place, found: readonly { face: string; count: number }[]) => {
      found.forEach(({ face, count }, index) => {
        const x = (index - (found.length - 1) / 2) * 190;
        treasure(painter, place, face, [x - 45, 0, 44, 44]);
        const color = count >= TO_MATCH ? "color.primary" : "color.text";
        painter.label(place, `${count} of ${TO_MATCH}`, [x + 30, 0, 90, 40], { color });
      });
    },
  );

  return ({ miniGame, doors: shown }: Screen): void => {
    root.active = miniGame?.kind === "treasure_heist";
    if (miniGame?.kind !== "treasure_heist") return;
    current = shown;
    for (const [spot, door] of Array.from(shown.entries())) doors[spot]?.(door);
    showFound(miniGame.found);
  };
}

/** Slap Down's pot, and each slap so far. */
export function slapView(painter: Painter, parent: Node, box: Box): (screen: Screen) => void {
  const root = painter.node(parent, "slap down", box);
  const pot = painter.shape(root, [0, 65, 380, 150], "color.field", 75);
  treasure(painter, pot, "coin", [-125, 0, 80, 80]);
  painter.label(pot, "The pot", [40, 40, 220, 30], { size: "size.hint", color: "color.hint" });
  const amount = painter.label(pot, "", [40, -12, 230, 64], { size: "size.heading", color: "color.primary" });
  const row: Box = [0, -85, box[2], 120];
  const showSlaps = painter.region(root, row, (place, slaps: SlapDown["slaps"]) => {
    grid(slaps.length, row).forEach((cell, index) => {
      const slap = slaps[index] ?? null;
      const hand = painter.shape(place, cell, SLAP_COLORS.get(slap) ?? IVORY, cell[2] / 2);
      hand.name = `slap:${slap ?? ""}`;
      painter.label(hand, titleOf(slap ?? "…"), [0, 0, cell[2] * 0.86, 40], { color: INK });
    });
  });

  return ({ miniGame }) => {
    root.active = miniGame?.kind === "slap_down";
    if (miniGame?.kind !== "slap_down") return;
    amount.string = amounts({ coins: miniGame.pot });
    showSlaps(miniGame.slaps.slice(-SLAPS_SHOWN));
  };
}
