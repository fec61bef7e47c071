import { showValue, unknownName } from "@dice/formula/runtime";
import { refuse } from "../../document/problems";
import { headerRowOf, type Layout, noHeader } from "../layout";
import { checkExtent, type Sheet } from "../sheet";
import { openArchive } from "./archive";
import { withCell } from "./edit";
import { showMerges } from "./merges";
import { readWorkbook, type Workbook } from "./workbook";
import { readWorksheet, type Worksheet } from "./worksheet";

/** The named worksheet, or else the one that has the header; hidden ones count only if no other has it. */
function chooseWorksheet(workbook: Workbook, layout: Layout, name: string | undefined): Worksheet {
  const { tabs, archive } = workbook;
  const place = { file: archive.file };
  if (name !== undefined) {
    const tab = tabs.find((candidate) => candidate.name.toLowerCase() === name.toLowerCase());
    const names = tabs.map((candidate) => candidate.name);
    return readWorksheet(
      workbook,
      tab?.part ?? refuse(place, "unknown-worksheet", unknownName("worksheet", name, names, "").message),
    );
  }
  let found: { name: string; hidden: boolean; worksheet: Worksheet } | undefined;
  for (const tab of tabs.toSorted((a, b) => Number(a.hidden) - Number(b.hidden))) {
    if (found && tab.hidden && !found.hidden) break;
    const worksheet = readWorksheet(workbook, tab.part);
    if (headerRowOf(worksheet.rows, layout) < 0) continue;
    if (found) {
      const both = `${showValue(found.name)} and ${showValue(tab.name)}`;
      refuse(
        place,
        "ambiguous-worksheet",
        `The worksheets ${both} both hold ${layout.entries}. Name one by ending the path with #${found.name}.`,
      );
    }
    found = { ...tab, worksheet };
  }
  return found?.worksheet ?? refuse(place, "no-header", noHeader(layout));
}

/** Reads the table's worksheet of an xlsx workbook. A formula gives the value that was saved with it. */
export function xlsxSheet(bytes: Uint8Array, file: string, layout: Layout, worksheetName?: string): Sheet {
  const workbook = readWorkbook(openArchive(bytes, file));
  const worksheet = chooseWorksheet(workbook, layout, worksheetName);
  const { rows, elements, formulas, beyond } = worksheet;
  if (beyond) checkExtent(file, beyond.row, beyond.column);
  showMerges(worksheet, file);
  const hasPercentFormat = (row: number, column: number): boolean =>
    workbook.formats[Number(elements[row]?.[column]?.attributes.s ?? 0)] === "percent";
  return {
    file,
    rows,
    hasPercentFormat,
    formulaAt(row, column) {
      const element = elements[row]?.[column];
      return element && formulas.get(element);
    },
    async withCell(row, column, value, spell) {
      // In a column of percentages, a cell that has no such format must spell its own.
      const spelt = typeof value === "number" && !hasPercentFormat(row, column) ? spell(value) : "";
      return withCell(workbook.archive, worksheet, { row, column }, spelt.endsWith("%") ? spelt : value);
    },
  };
}
