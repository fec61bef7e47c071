import type { Box, Painter } from "@dice/cocos-adapter/cc";
import { Button, type Node } from "cc";
import { PIPS, titleOf } from "../game/captions";

export const IVORY = "#fdfaf2";
export const INK = "#22201c";
const GOLD = "#f2c14e";
const CLOVER = "#2e9e5b";

/** Square boxes for any number of pieces: centred, in as few rows as fit the area, and no larger than one row is high. */
export function grid(count: number, [, , width, height]: Box): Box[] {
  let rows = 1;
  while (Math.ceil(count / rows) * (height / (rows + 1)) > width) rows++;
  const columns = Math.ceil(count / rows);
  const pitch = Math.min(height / rows, width / columns);
  return Array.from({ length: count }, (_, index) => [
    ((index % columns) - (columns - 1) / 2) * pitch,
    ((rows - 1) / 2 - Math.floor(index / columns)) * pitch,
    pitch * 0.82,
    pitch * 0.82,
  ]);
}

/** A die: pips, a clover, or any other face's key. Null is a die in the air. */
export function die(painter: Painter, parent: Node, face: string | null, box: Box): Node {
  const side = box[2];
  const node = painter.shape(parent, box, IVORY, side / 6);
  const dot = (x: number, y: number, size: number, paint: `#${string}`) =>
    painter.shape(node, [x * side, y * side, size * side, size * side], paint, side);
  const pips = PIPS.get(face ?? "5");
  node.name = `die:${face ?? ""}`;
  if (pips) {
    for (const cell of Array.from(pips, Number)) dot(((cell % 3) - 1) / 4, (1 - Math.floor(cell / 3)) / 4, 0.18, INK);
  } else if (face === "clover") {
    for (const x of [-0.15, 0.15]) for (const y of [-0.15, 0.15]) dot(x, y, 0.34, CLOVER);
  } else painter.label(node, face ?? "", [0, 0, side * 0.9, side * 0.9], { color: INK });
  return node;
}

/** A coin, a ring, or a banknote for anything else. */
export function treasure(painter: Painter, parent: Node, face: string, box: Box): void {
  const side = box[2];
  const node = painter.node(parent, face, box);
  const layer = (y: number, width: number, height: number, paint: Parameters<Painter["shape"]>[2], corner = side) =>
    painter.shape(node, [0, y * side, width * side, height * side], paint, corner);
  if (face === "coin") {
    layer(0, 1, 1, "#c9921f");
    layer(0, 0.74, 0.74, GOLD);
  } else if (face === "ring") {
    layer(-0.12, 0.76, 0.76, GOLD);
    layer(-0.12, 0.52, 0.52, "color.field");
    layer(0.32, 0.3, 0.3, "#8fdcff", 2).angle = 45;
  } else {
    layer(0, 1.1, 0.66, CLOVER, 4);
    layer(0, 0.36, 0.36, "#c8f0d4");
  }
}

/** Makes a piece answer a tap. */
export function tappable(node: Node, press: () => unknown): Button {
  const button = node.addComponent(Button);
  button.transition = Button.Transition.SCALE;
  button.zoomScale = 0.94;
  node.on(Button.EventType.CLICK, press);
  return button;
}

/** A Lucky Dice slot. Null is a reel still turning. */
export function slot(painter: Painter, parent: Node, resultKey: string | null, box: Box): Node {
  const node = painter.shape(parent, box, resultKey === null ? "color.field" : "color.primary");
  const color = resultKey === null ? "color.hint" : "color.onPrimary";
  node.name = `slot:${resultKey ?? ""}`;
  painter.label(node, titleOf(resultKey ?? "?"), [0, 0, box[2] * 0.9, box[3] * 0.9], { color });
  return node;
}
