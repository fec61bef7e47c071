import { checkGame } from "@dice/analysis";
import { loadGame } from "@dice/core";
import { parSheetOf } from "../../figures/par-sheet";
import { importExtensions } from "../extensions";
import type { Answer, Findings, Job } from "./job";

const SIMULATED_ROLLS = 200_000;
const CHECK_BUDGET = 300_000;

addEventListener("message", async ({ data: { id, config, hasExtensions, conditions } }: MessageEvent<Job>) => {
  const answer = (findings: Findings): void => postMessage({ id, ...findings } satisfies Answer);
  let found: Findings = {};
  try {
    const game = loadGame(config, await importExtensions(hasExtensions));
    found = { sheet: parSheetOf(game, { ...conditions, rolls: SIMULATED_ROLLS, seed: "playground", waits: false }) };
    answer(found);
    const { issues } = checkGame(game, { ...conditions, budget: CHECK_BUDGET });
    answer({ ...found, issues: issues.filter(({ severity, code }) => severity !== "info" && code !== "incomplete") });
  } catch (error) {
    answer({ ...found, failure: error instanceof Error ? error.message : String(error), issues: [] });
  }
});
