import { joinPath, type Problem, showValue } from "@dice/formula";
import { atOf, isAt } from "../../compile/tables";
import type { TableConfig } from "../../format/schema";
import { missingName, reportAt } from "./report";

/** Every row has an `at` of its own, and just the columns of the first. */
export function checkTables(tables: readonly TableConfig[], problems: Problem[]): void {
  tables.forEach(({ rows }, index) => {
    const report = reportAt(problems, "tables", index, "rows");
    const columns = new Set(Object.keys(rows[0] ?? {}).filter((field) => !isAt(field)));
    if (columns.size === 0) report("missing-field", 'A table needs a column besides "at".', 0);
    const seen = new Set<number>();
    rows.forEach((row, place) => {
      const at = atOf(row);
      if (at === undefined) report("missing-field", 'The field "at" is missing.', place, "at");
      else if (seen.has(at)) report("repeated-id", `There are two rows at ${at}.`, place, "at");
      else seen.add(at);
      const fields = Object.keys(row);
      if (fields.filter(isAt).length > 1) report("repeated-field", 'The field "at" is given twice.', place, "at");
      const strays = fields.filter((field) => !isAt(field) && !columns.has(field));
      for (const field of strays)
        problems.push(missingName(problems, "column", field, columns, joinPath("tables", index, "rows", place, field)));
      const lacking = strays.length > 0 ? undefined : Array.from(columns).find((column) => !Object.hasOwn(row, column));
      if (lacking)
        report(
          "missing-field",
          `The column ${showValue(lacking)} is missing, which the first row has.`,
          place,
          lacking,
        );
    });
  });
}
