import { paint, plain } from "../frame";

/** A label and its text, which may have several lines. */
export type Line = readonly [label: string, text: string];

const LABEL_WIDTH = 10;

export function boxes(keys: readonly string[]): string {
  return keys.map((key) => `[${paint.bold(plain(key))}]`).join(" ");
}

function layOut([label, text]: Line): string {
  return `  ${paint.cyan(label.padEnd(LABEL_WIDTH))}${text.replaceAll("\n", `\n  ${" ".repeat(LABEL_WIDTH)}`)}\n`;
}

/** A heading, with its lines beneath it. */
export function block([title, text]: Line, lines: readonly Line[]): string {
  return `${paint.bold(title.padEnd(LABEL_WIDTH + 1))} ${text}\n${lines.map(layOut).join("")}`;
}
