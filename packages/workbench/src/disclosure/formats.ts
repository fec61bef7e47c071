import { formatPercent } from "@dice/analysis";
import { makeCsvFile } from "@dice/files/document";
import { markdownTable, markdownText, oneLine } from "../text/markdown";
import { makeDocument } from "../views/document";
import { html } from "../views/html";
import { table } from "../views/table";
import type { Disclosure, DisclosureRow, Stage } from "./disclosure";

const TITLE = "Odds";

const percent = (chance: number | undefined): string => (chance === undefined ? "" : formatPercent(chance));

const COLUMNS = [
  { head: "Item", kind: "text", cell: ({ item }: DisclosureRow) => oneLine(item) },
  { head: "Detail", kind: "text", cell: ({ detail = "" }: DisclosureRow) => oneLine(detail) },
  { head: "Within stage", kind: "number", cell: ({ withinStage }: DisclosureRow) => percent(withinStage) },
  { head: "First roll", kind: "number", cell: ({ firstRoll }: DisclosureRow) => percent(firstRoll) },
  { head: "Overall", kind: "number", cell: ({ overall }: DisclosureRow) => percent(overall) },
] as const;

const columnsOf = ({ rows }: Stage) => COLUMNS.filter(({ cell }) => rows.some(cell));

function markdown({ stages, guarantees, notes }: Disclosure): string {
  const list = (sentences: readonly string[]): string =>
    sentences.map((sentence) => `- ${markdownText(sentence)}`).join("\n");
  const tables = stages.flatMap((stage) => {
    const columns = columnsOf(stage);
    const cells = stage.rows.map((row) => columns.map(({ cell }) => cell(row)));
    const textColumns = columns.filter(({ kind }) => kind === "text").length;
    return [
      `## ${markdownText(stage.title)}`,
      markdownTable(
        columns.map(({ head }) => head),
        cells,
        textColumns,
      ),
    ];
  });
  return `${[`# ${TITLE}`, ...tables, "## Guarantees", list(guarantees), "## Notes", list(notes)].join("\n\n")}\n`;
}

function csv({ stages, guarantees, notes }: Disclosure): string {
  const line = (stage: string, row: DisclosureRow): string[] => [
    oneLine(stage),
    ...COLUMNS.map(({ cell }) => cell(row)),
  ];
  return makeCsvFile([
    ["Stage", ...COLUMNS.map(({ head }) => head)],
    ...stages.flatMap(({ title, rows }) => rows.map((row) => line(title, row))),
    ...guarantees.map((item) => line("Guarantee", { item })),
    ...notes.map((item) => line("Note", { item })),
  ]);
}

/** Plain on purpose: it is shown inside other people's games and sites. */
const STYLE = `
:root { color-scheme: light dark; }
body { max-width: 44rem; margin: auto; padding: 1rem; font: 15px/1.5 system-ui, sans-serif; }
h2 { margin: 1.6em 0 0.3em; font-size: 1.1em; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.35em 0.4em; border-bottom: 1px solid #8884; }
.text, h2, li { text-align: left; overflow-wrap: anywhere; }
.number { text-align: right; }
`;

function page({ stages, guarantees, notes }: Disclosure): string {
  const list = (sentences: readonly string[]) =>
    html`<ul>${sentences.map((sentence) => html`<li>${oneLine(sentence)}</li>`)}</ul>`;
  const body = html`
    <h1>${TITLE}</h1>
    ${stages.map((stage) => html`<h2>${oneLine(stage.title)}</h2>${table(stage.rows, columnsOf(stage))}`)}
    <h2>Guarantees</h2>${list(guarantees)}
    <h2>Notes</h2>${list(notes)}`;
  return makeDocument(TITLE, STYLE, body);
}

const WRITERS = { md: markdown, csv, html: page };

export type DisclosureFormat = keyof typeof WRITERS;

/** A disclosure as a file's text. No chance above 0 is written as 0%, and none below 1 as 100%. */
export function makeDisclosure(disclosure: Disclosure, format: DisclosureFormat): string {
  return WRITERS[format](disclosure);
}
