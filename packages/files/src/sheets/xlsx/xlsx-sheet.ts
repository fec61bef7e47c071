import { showValue, unknownName } from "@dice/formula/runtime";
import { refuse } from "../../document/problems";
import { headerRowOf, NO_HEADER } from "../columns";
import { checkExtent, type Sheet } from "../sheet";
import { openArchive } from "./archive";
import { readWorkbook, type Workbook } from "./workbook";
import { readWorksheet, type Worksheet } from "./worksheet";

/** The named worksheet, or else the one that has the header; hidden ones count only if no other has it. */
async function chooseWorksheet(workbook: Workbook, name: string | undefined): Promise<Worksheet> {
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
    const worksheet = await readWorksheet(workbook, tab.part);
    if (headerRowOf(worksheet.rows) < 0) continue;
    if (found) {
      const both = `${showValue(found.name)} and ${showValue(tab.name)}`;
      refuse(
        place,
        "ambiguous-worksheet",
        `The worksheets ${both} both hold candidates. Name one by ending the path with #${found.name}.`,
      );
    }
    found = { ...tab, worksheet };
  }
  return found?.worksheet ?? refuse(place, "no-header", NO_HEADER);
}

/** A cell that is merged down over several rows is the value of each. */
function fillMerges({ rows, merges }: Worksheet): void {
  for (const [first, last] of merges) {
    const cell = rows[first.row]?.[first.column];
    for (let row = first.row + 1; cell !== undefined && row <= last.row; row++) {
      const cells = rows[row];
      if (!cells || cells[first.column] !== undefined) break;
      cells[first.column] = cell;
    }
  }
}

/** Reads the candidates' worksheet of an xlsx workbook. A formula gives the value that was saved with it. */
export async function xlsxSheet(bytes: Uint8Array, file: string, worksheetName?: string): Promise<Sheet> {
  const archive = await openArchive(bytes, file);
  const worksheet = await chooseWorksheet(await readWorkbook(archive), worksheetName);
  if (worksheet.beyond) checkExtent(file, worksheet.beyond.row, worksheet.beyond.column);
  fillMerges(worksheet);
  return {
    file,
    rows: worksheet.rows,
    withCell: async (row, column, value) =>
      (await import("./edit")).withCell(archive, worksheet, { row, column }, value),
  };
}
