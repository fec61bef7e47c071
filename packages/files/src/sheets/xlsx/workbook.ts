import { posix } from "node:path";
import type { Archive } from "./archive";
import { type Element, walkXml } from "./xml";

export const WORKBOOK = "xl/workbook.xml";

/** A `"date"` may also be a time. */
type NumberFormat = "date" | "percent" | "plain";

/** What the worksheets of a workbook share. */
export interface Workbook {
  readonly archive: Archive;
  readonly tabs: readonly { readonly name: string; readonly part: string; readonly hidden: boolean }[];
  readonly strings: readonly string[];
  /** By a cell's style: how it shows a number. */
  readonly formats: readonly NumberFormat[];
  /** Whether its writer left the formulas to be worked out when it is opened. */
  readonly awaitsCalculation: boolean;
}

/** The text that a `<t>` adds to its string: none if it is a pronunciation guide. */
export function runText({ text, parent }: Element): string {
  if (parent?.name === "rPh") return "";
  return text.replace(/_x([\dA-F]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

/** The built-in formats are numbered by ECMA-376 part 1, 18.8.30. */
function formatOf(id: number, code: string | undefined): NumberFormat {
  if (code === undefined) {
    const isDate = (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) || (id >= 50 && id <= 58);
    return isDate ? "date" : id === 9 || id === 10 ? "percent" : "plain";
  }
  const signs = code.slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, "");
  return /[dmyhs]/i.test(signs) ? "date" : signs.includes("%") ? "percent" : "plain";
}

export function readWorkbook(archive: Archive): Workbook {
  const links: { id?: string; type: string; part: string }[] = [];
  walkXml(archive, "xl/_rels/workbook.xml.rels", ({ attributes: { Id, Type = "", Target } }) => {
    if (Target) links.push({ id: Id, type: posix.basename(Type), part: posix.resolve("/xl", Target).slice(1) });
  });
  const walkLinked = (type: string, visit: (element: Element) => void): void => {
    const link = links.find((candidate) => candidate.type === type);
    if (link) walkXml(archive, link.part, visit);
  };

  const worksheets = new Map(links.filter(({ type }) => type === "worksheet").map(({ id, part }) => [id, part]));
  const tabs = new Map<string, Workbook["tabs"][number]>();
  let awaitsCalculation = false;
  walkXml(archive, WORKBOOK, ({ name, attributes }) => {
    if (name === "calcPr") awaitsCalculation = /^(1|true)$/.test(attributes.fullCalcOnLoad ?? "");
    const part = name === "sheet" ? worksheets.get(attributes.id) : undefined;
    if (part)
      tabs.set(part, { name: attributes.name ?? "", part, hidden: (attributes.state ?? "visible") !== "visible" });
  });

  const strings: string[] = [];
  let string = "";
  walkLinked("sharedStrings", (element) => {
    if (element.name === "t") string += runText(element);
    if (element.name !== "si") return;
    strings.push(string);
    string = "";
  });

  const codes = new Map<string | undefined, string | undefined>();
  const formats: NumberFormat[] = [];
  walkLinked("styles", ({ parent, attributes: { numFmtId, formatCode } }) => {
    if (parent?.name === "numFmts") codes.set(numFmtId, formatCode);
    if (parent?.name === "cellXfs") formats.push(formatOf(Number(numFmtId), codes.get(numFmtId)));
  });
  return { archive, tabs: Array.from(tabs.values()), strings, formats, awaitsCalculation };
}
