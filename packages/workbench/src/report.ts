import { readFileSync } from "node:fs";
import type { ParSheet } from "./figures/par-sheet";
import { makeDocument } from "./views/document";
import { reportPage } from "./views/report-page";

const STYLES = new URL("../assets/workbench/", import.meta.url);

/** A sheet from `parSheetOf` as one HTML page, with no script and nothing to load. One sheet always gives one text. */
export function makeReport(sheet: ParSheet, title: string): string {
  const css = ["figures.css", "diagram.css", "report.css"]
    .map((name) => readFileSync(new URL(name, STYLES), "utf8"))
    .join("");
  return makeDocument(`${title}: odds report`, css, reportPage(sheet, title));
}
