import type { Box, Painter } from "@dice/cocos-adapter/cc";
import type { Node } from "cc";
import type { Card, Cell } from "../game/cards";
import type { Move } from "../game/module";
import { INK, square } from "./art";
import { ROW } from "./layout";

const HEADING = 34;
const WORDY_COLUMNS = 3;
const GAP = 6;
/** Cells are as high as a button, or smaller if that shows the whole card at once. */
const PITCHES = [90, 70];
const [PAPER, OPEN_PAPER] = ["#cfc8b4", "#fffaea"] as const;

/** A heading, or a row of cells. */
interface Line {
  readonly height: number;
  readonly heading?: string;
  readonly cells?: readonly Cell[];
  readonly columns?: number;
}

const heightOf = (lines: readonly Line[]) => lines.reduce((sum, { height }) => sum + height, 0);

function linesOf({ label, isGrid, cells }: Card, width: number, pitch: number): Line[] {
  const most = isGrid ? Math.max(1, Math.round(width / pitch)) : WORDY_COLUMNS;
  // A square number of cells, as in bingo, stays a square.
  const side = Math.sqrt(cells.length);
  const columns = isGrid && Number.isInteger(side) && side > 3 && side <= most ? side : most;
  const lines: Line[] = [{ height: HEADING, heading: label }];
  for (let from = 0; from < cells.length; from += columns)
    lines.push({ height: pitch, cells: cells.slice(from, from + columns), columns });
  return lines;
}

/** The cards' lines, on one page if they fit. Otherwise each page leaves a row for turning it, and repeats a heading. */
function pagesOf(cards: readonly Card[], [, , width, height]: Box): Line[][] {
  for (const pitch of PITCHES) {
    const lines = cards.reduce<Line[]>((all, card) => all.concat(linesOf(card, width, pitch)), []);
    if (heightOf(lines) <= height) return [lines];
  }
  const pages: Line[][] = [];
  for (const card of cards) {
    const lines = linesOf(card, width, Math.min(...PITCHES));
    lines.slice(1).forEach((row, index) => {
      const [page, headed] = [pages[pages.length - 1], lines.slice(0, 1).concat(row)];
      const added = index === 0 ? headed : [row];
      if (page && heightOf(page.concat(added)) <= height - ROW) page.push(...added);
      else pages.push(headed);
    });
  }
  return pages;
}

function drawCell(painter: Painter, parent: Node, cell: Cell, box: Box, play: (move: Move) => void): void {
  const { label, value, filled, picked, enabled } = cell;
  const [, , width, height] = box;
  const paper = picked ? "color.primary" : filled ? "color.field" : enabled ? OPEN_PAPER : PAPER;
  const node = painter.shape(parent, box, paper, 10);
  const onDark = filled && !picked;
  const text = (
    words: string,
    y: number,
    share: number,
    size: number,
    color: Parameters<Painter["color"]>[0],
    bold: boolean,
  ) => painter.label(node, words, [0, y * height, width - 10, share * height], { size, color, bold });
  node.name = "cell";
  text(label, value ? 0.22 : 0, value ? 0.5 : 0.9, label.length > 3 ? 22 : 28, onDark ? "color.hint" : INK, false);
  if (value) text(value, -0.23, 0.46, 28, onDark ? "color.primary" : picked ? INK : "#13703a", true);
  if (enabled) painter.tappable(node, () => play(cell.move));
}

/** Lists as a card, such as a scorecard, and the values of a pick. A tap picks a cell. */
export function cardView(
  painter: Painter,
  parent: Node,
  play: (move: Move) => void,
): (cards: readonly Card[], area: Box) => void {
  let page = 0;
  let turnTo = (_page: number) => {};

  const draw = painter.region(parent, square(0), (root, { lines, area }: { lines: Line[]; area: Box }) => {
    const [x, y, width, height] = area;
    let top = y + height / 2;
    for (const { height: pitch, heading, cells = [], columns = 1 } of lines) {
      const [middle, across] = [top - pitch / 2, width / columns];
      top -= pitch;
      if (heading)
        painter.label(root, heading, [x, middle, width - GAP, pitch], {
          size: "size.hint",
          color: "color.hint",
          left: true,
        });
      cells.forEach((cell, index) => {
        drawCell(
          painter,
          root,
          cell,
          [x + (index + 0.5) * across - width / 2, middle, across - GAP, pitch - GAP],
          play,
        );
      });
    }
  });

  const pager = painter.node(parent, "pager", square(0));
  const previous = painter.button(pager, "‹", [-140, 0, 130], () => turnTo(page - 1));
  const next = painter.button(pager, "›", [140, 0, 130], () => turnTo(page + 1));
  const place = painter.label(pager, "", [0, 0, 130, 40]);

  return (cards, area) => {
    const pages = pagesOf(cards, area);
    pager.active = pages.length > 1;
    pager.setPosition(area[0], area[1] + (ROW - area[3]) / 2);
    turnTo = (wanted) => {
      page = Math.max(0, Math.min(wanted, pages.length - 1));
      draw({ lines: pages[page] ?? [], area });
      place.string = `${page + 1} / ${pages.length}`;
      previous.enable(page > 0);
      next.enable(page < pages.length - 1);
    };
    turnTo(page);
  };
}
