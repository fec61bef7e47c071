import type { Box, Painter } from "@dice/cocos-adapter/cc";
import type { Node } from "cc";
import { PIPS_IN_THE_AIR } from "../game/screen";
import { INK, picture, REEL_SYMBOLS, square, symbolOf } from "./art";
import { land, stopOnDrum, tumble, turnOnDrum } from "./motion";

/** A face or a result, by its key and in words. Null is a die in the air, or a reel still turning. */
export type Showing = { readonly key: string; readonly label: string; readonly pips: string | null } | null;

export interface Piece {
  readonly showing: Showing;
  readonly selected?: boolean;
  /** There while the piece answers taps. */
  readonly tap?: () => void;
}

/** Draws a piece on a square node. `arriving` says that it was in motion until now. */
type DrawPiece = (painter: Painter, node: Node, showing: Showing, place: number, arriving: boolean) => void;

/** Square boxes for any number of pieces: centred, in as few rows as fit the area, and no larger than one row is high. */
export function grid(count: number, [, , width, height]: Box): Box[] {
  let rows = 1;
  while (count > 0 && Math.ceil(count / rows) * (height / (rows + 1)) > width) rows++;
  const columns = Math.ceil(count / rows);
  const pitch = Math.min(height / rows, width / columns);
  return Array.from({ length: count }, (_, index) => [
    ((index % columns) - (columns - 1) / 2) * pitch,
    ((rows - 1) / 2 - Math.floor(index / columns)) * pitch,
    pitch * 0.86,
    pitch * 0.86,
  ]);
}

/** The picture of a face or a result, or else its word. */
function drawSymbol(
  painter: Painter,
  parent: Node,
  { key, label }: NonNullable<Showing>,
  side: number,
  y: number,
): Node {
  const symbol = symbolOf(key);
  if (symbol) return picture(painter, parent, symbol, square(side * 0.74, 0, y));
  // A label breaks a word that is too long before it shrinks it, so the size is chosen to fit the longest.
  const widths = label.split(" ").map((part) => part.replace(/[^ -\u024f]/g, "WW").length);
  const size = Math.min(side * 0.5, (side * 1.35) / Math.max(...widths));
  return painter.label(parent, label, square(side * 0.88, 0, y), { color: INK, size, bold: true }).node;
}

/** A die: pips, a picture, or any other face's word. */
export const drawDie: DrawPiece = (painter, node, showing, place, arriving) => {
  const [, , side] = painter.inside(node);
  const body = picture(painter, node, "die", square(side));
  const [pips, faceY] = [showing ? showing.pips : PIPS_IN_THE_AIR, side * 0.04];
  body.name = `die:${showing?.key ?? ""}`;
  for (const cell of Array.from(pips ?? "", Number)) {
    const [x, y] = [((cell % 3) - 1) * 0.23, (1 - Math.floor(cell / 3)) * 0.23];
    picture(painter, body, "pip", square(side * 0.18, x * side, y * side + faceY));
  }
  if (showing && !pips) drawSymbol(painter, body, showing, side, faceY);
  if (!showing) tumble(body, place, side * 0.22);
  else if (arriving) land(body, place, side * 0.22);
};

/** A Lucky Dice slot: a picture, or any other result's word. */
export const drawSlot: DrawPiece = (painter, node, showing, place, arriving) => {
  const [, , side] = painter.inside(node);
  const frame = picture(painter, node, "reel", square(side));
  const count = REEL_SYMBOLS.length;
  frame.name = `slot:${showing?.key ?? ""}`;
  if (showing) {
    const shown = drawSymbol(painter, frame, showing, side * 0.94, 0);
    if (arriving) stopOnDrum(shown, side * 0.3);
    return;
  }
  REEL_SYMBOLS.forEach((symbol, index) => {
    turnOnDrum(picture(painter, frame, symbol, square(side * 0.66)), (index + 2 * place) % count, count, side * 0.4);
  });
};

/** Pieces in an area. Each is drawn again only when it changes, so that its neighbours' motion goes on. */
export function pieceRow(
  painter: Painter,
  parent: Node,
  draw: DrawPiece,
): (pieces: readonly Piece[], area: Box) => void {
  let current: readonly Piece[] = [];
  let cells: ((piece: Piece) => void)[] = [];

  function cellAt(row: Node, box: Box, place: number): (piece: Piece) => void {
    const [x, y, side] = box;
    const cell = painter.node(row, `place ${place + 1}`, box);
    const halo = painter.shape(cell, square(side * 1.08), "color.primary", side * 0.24);
    const button = painter.tappable(cell, () => current[place]?.tap?.());
    let moving = false;
    const show = painter.region(cell, square(side), (node, showing: Showing) => {
      draw(painter, node, showing, place, moving);
      moving = showing === null;
    });
    return ({ showing, selected = false, tap }) => {
      show(showing);
      halo.active = selected;
      button.interactable = tap !== undefined;
      cell.setPosition(x, selected ? y + side * 0.08 : y);
    };
  }

  const layOut = painter.region(parent, square(0), (root, { count, area }: { count: number; area: Box }) => {
    const row = painter.node(root, "pieces", area);
    cells = grid(count, area).map((box, place) => cellAt(row, box, place));
  });
  return (pieces, area) => {
    current = pieces;
    layOut({ count: pieces.length, area });
    pieces.forEach((piece, place) => void cells[place]?.(piece));
  };
}
