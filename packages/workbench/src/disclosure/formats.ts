import { formatNumber, formatPercent } from "@dice/analysis";
import { makeCsvFile } from "@dice/files/document";
import type { Words } from "../text/english";
import { markdownTable, markdownText, oneLine } from "../text/markdown";
import { makeDocument } from "../views/document";
import { html } from "../views/html";
import { table } from "../views/table";
import type { Disclosure } from "./disclosure";
import { wordsIn } from "./languages";
import type { DisclosureRow } from "./stage";

type Field = keyof DisclosureRow;

/** Every CSV file has these columns, and after them any others that it uses. */
const USUAL: readonly Field[] = ["item", "detail", "withinStage", "firstRoll", "overall"];
const FIELDS: readonly Field[] = [...USUAL, "count", "chance", "base", "average", "inAll"];

function cellOf(row: DisclosureRow, field: Field): string {
  const value = row[field] ?? "";
  if (typeof value === "string") return oneLine(value);
  return field === "count" || field === "inAll" ? formatNumber(value) : formatPercent(value);
}

const isUsed = (rows: readonly DisclosureRow[], field: Field): boolean => rows.some((row) => cellOf(row, field));

function columnsOf(rows: readonly DisclosureRow[], { heads }: Words) {
  return FIELDS.filter((field) => isUsed(rows, field)).map((field) => ({
    head: heads[field],
    kind: field === "item" || field === "detail" ? ("text" as const) : ("number" as const),
    cell: (row: DisclosureRow) => cellOf(row, field),
  }));
}

function listsOf({ guarantees, notes }: Disclosure, { sections }: Words): [string, readonly string[]][] {
  return guarantees.length > 0
    ? [
        [sections.guarantees, guarantees],
        [sections.notes, notes],
      ]
    : [[sections.notes, notes]];
}

function markdown(disclosure: Disclosure, words: Words): string {
  const tables = disclosure.stages.flatMap(({ title, caption, rows }) => {
    const columns = columnsOf(rows, words);
    return [
      `## ${markdownText(title)}`,
      markdownText(caption),
      markdownTable(
        columns.map(({ head }) => head),
        rows.map((row) => columns.map(({ cell }) => cell(row))),
        columns.filter(({ kind }) => kind === "text").length,
      ),
    ];
  });
  const lists = listsOf(disclosure, words).flatMap(([title, sentences]) => [
    `## ${title}`,
    sentences.map((sentence) => `- ${markdownText(sentence)}`).join("\n"),
  ]);
  return `${[`# ${words.title}`, ...tables, ...lists].join("\n\n")}\n`;
}

function csv({ stages, guarantees, notes }: Disclosure, { heads, labels }: Words): string {
  const fields = FIELDS.filter((field) => USUAL.includes(field) || stages.some(({ rows }) => isUsed(rows, field)));
  const line = (stage: string, row: DisclosureRow): string[] => [
    oneLine(stage),
    ...fields.map((field) => cellOf(row, field)),
  ];
  return makeCsvFile([
    [labels.stage, ...fields.map((field) => heads[field])],
    ...stages.flatMap(({ title, caption, rows }) => [
      line(labels.table, { item: title, detail: caption }),
      ...rows.map((row) => line(title, row)),
    ]),
    ...guarantees.map((item) => line(labels.guarantee, { item })),
    ...notes.map((item) => line(labels.note, { item })),
  ]);
}

/** Plain on purpose: it is shown inside other people's games and sites. */
const STYLE = `
:root { color-scheme: light dark; }
body { max-width: 44rem; margin: auto; padding: 1rem; font: 15px/1.5 system-ui, sans-serif; }
h2 { margin: 1.6em 0 0.1em; font-size: 1.1em; }
p { margin: 0 0 0.4em; font-size: 0.7em; opacity: 0.7; }
h2, p { break-after: avoid; }
.table { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.35em 0.4em; border-bottom: 1px solid #8884; }
th { font-size: 0.85em; }
.text, h2, p, li { text-align: left; overflow-wrap: anywhere; }
.text { min-width: 4em; }
:lang(ko) { word-break: keep-all; }
@media (width < 480px) { table { font-size: 12px; } }
.number { text-align: right; }
`;

function page(disclosure: Disclosure, words: Words): string {
  const body = html`
    <h1>${words.title}</h1>
    ${disclosure.stages.map(
      ({ title, caption, rows }) =>
        html`<h2>${oneLine(title)}</h2><p>${oneLine(caption)}</p>${table(rows, columnsOf(rows, words))}`,
    )}
    ${listsOf(disclosure, words).map(
      ([title, sentences]) =>
        html`<h2>${title}</h2><ul>${sentences.map((text) => html`<li>${oneLine(text)}</li>`)}</ul>`,
    )}`;
  return makeDocument(words.title, STYLE, body, disclosure.language);
}

const WRITERS = { md: markdown, csv, html: page };

export type DisclosureFormat = keyof typeof WRITERS;

/** A disclosure as a file's text. No chance above 0 is written as 0%, and none below 1 as 100%. */
export function makeDisclosure(disclosure: Disclosure, format: DisclosureFormat): string {
  return WRITERS[format](disclosure, wordsIn(disclosure.language, disclosure.unit));
}
