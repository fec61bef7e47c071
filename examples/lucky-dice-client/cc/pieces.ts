import type { Box, Painter } from "@dice/cocos-adapter/cc";
import type { Node } from "cc";
import { PIPS, titleOf } from "../game/captions";

const IVORY = "#fdfaf2";
const INK = "#22201c";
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

/** A Lucky Dice slot. Null is a reel still turning. */
export function slot(painter: Painter, parent: Node, resultKey: string | null, box: Box): Node {
  const node = painter.shape(parent, box, resultKey === null ? "color.field" : "color.primary");
  const color = resultKey === null ? "color.hint" : "color.onPrimary";
  node.name = `slot:${resultKey ?? ""}`;
  painter.label(node, titleOf(resultKey ?? "?"), [0, 0, box[2] * 0.9, box[3] * 0.9], { color });
  return node;
}
