import type { Painter } from "@dice/cocos-adapter/cc";
import type { PayLine } from "@dice/server/route";
import { BlockInputEvents, type Node } from "cc";

const ROWS = 12;
const A_PAGE = 2 * ROWS;

/** Covers the table with what pays, a page at a time, until the player closes it. */
export function openPayTable(painter: Painter, table: Node, lines: readonly PayLine[], from = 0): void {
  const [, , width] = painter.inside(table);
  const sheet = painter.shape(table, painter.inside(table), "color.field");
  const column = width / 2 - 40;
  sheet.addComponent(BlockInputEvents);
  lines.slice(from, from + A_PAGE).forEach(({ when, pays }, index) => {
    const [x, y] = [(index < ROWS ? -width : width) / 4, 255 - 38 * (index % ROWS)];
    const color = pays === undefined ? "color.primary" : "color.text";
    painter.label(sheet, pays === undefined ? when : `${when}: ${pays}`, [x, y, column, 36], {
      size: "size.hint",
      color,
      left: true,
    });
  });
  const more = from + A_PAGE < lines.length;
  painter.button(sheet, more ? "More" : "Close", [0, -245, 240], () => {
    sheet.destroy();
    if (more) openPayTable(painter, table, lines, from + A_PAGE);
  });
}
