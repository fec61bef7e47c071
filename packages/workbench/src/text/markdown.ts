const ENTITIES: Readonly<Record<string, string>> = { "<": "&lt;", ">": "&gt;", "&": "&amp;" };

/** An underscore between two letters or digits is never emphasis, and ids are full of those. */
const MARKUP = /[\\`*[\]|~#$]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;

/** Where GitHub would make a link or a mention of bare text. A word joiner, which does not show, prevents it. */
const LINK_START = /@|:(?=\/\/)|\bwww(?=\.)/gi;

/** Users' text as one line, without the characters that steer a terminal or reorder text. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028-\u202E\u2066-\u2069]/gu, " ");
}

/** Users' text as Markdown that shows just that text, anywhere but at the start of a line. */
export function markdownText(text: string): string {
  return oneLine(text)
    .replace(MARKUP, "\\$&")
    .replace(/[<>&]/g, (character) => ENTITIES[character] ?? "")
    .replace(LINK_START, "$&&#8288;");
}

/** A table of plain text. Its first `textColumns` columns are set left, and the others right. */
export function markdownTable(
  head: readonly string[],
  rows: readonly (readonly string[])[],
  textColumns: number,
): string {
  const line = (cells: readonly string[]): string => `| ${cells.map(markdownText).join(" | ")} |`;
  const rule = `|${head.map((_, column) => (column < textColumns ? "---" : "---:")).join("|")}|`;
  return [line(head), rule, ...rows.map(line)].join("\n");
}
