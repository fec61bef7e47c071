import { bestChoice, checkGame, type Progress, type Study } from "@dice/analysis";
import { type Game, loadGame } from "@dice/core";
import { messageOf } from "@dice/formula/runtime";
import { type ParSheet, parSheetOf } from "../../figures/par-sheet";
import { importExtensions } from "../extensions";
import { type Answer, type Findings, type Job, keyOf } from "./job";

const SIMULATED_ROLLS = 200_000;
const ESTIMATE_ROLLS = 10_000;
/** Odds that take longer than this are estimated first, and tell of their progress this often. */
const PATIENCE_MS = 250;
const CHECK_BUDGET = 300_000;

/** What was solved for a best move is kept with its game, so the game is kept too. */
let last: { readonly json: string; readonly game: Game } | undefined;

/** The last odds' own solution, which answers at once for a round with their conditions. */
let solved: { readonly key: string; readonly study: Study } | undefined;

addEventListener("message", async ({ data }: MessageEvent<Job>) => {
  const { id, config, hasExtensions, conditions, waiting } = data;
  const answer = (findings: Findings): void => postMessage({ id, ...findings } satisfies Answer);
  let found: Findings = {};
  try {
    const json = JSON.stringify(config);
    if (last?.json !== json) last = { json, game: loadGame(config, await importExtensions(hasExtensions)) };
    const { game } = last;
    const { maximize, secondsPerRoll } = conditions;
    const key = keyOf(data, game);
    if (waiting) {
      const known = solved?.key === key ? solved.study.bestChoice(waiting) : null;
      return answer({ best: known ?? bestChoice(game, waiting, { maximize, secondsPerRoll }), issues: [] });
    }
    function onStudy(study: Study): void {
      solved = { key, study };
    }
    solved = undefined;
    const brief = { ...conditions, seed: "playground", waits: false, cases: false, session: false } as const;
    let [due, estimate]: [number, ParSheet | undefined] = [performance.now() + PATIENCE_MS, undefined];
    function onProgress(progress: Progress): void {
      if (performance.now() < due) return;
      estimate ??= parSheetOf(game, { ...brief, isEstimate: true, usual: ESTIMATE_ROLLS });
      answer({ progress, sheet: estimate });
      due = performance.now() + PATIENCE_MS;
    }
    found = { sheet: parSheetOf(game, { ...brief, usual: SIMULATED_ROLLS, onProgress, onStudy }) };
    answer(found);
    const { issues } = checkGame(game, { ...conditions, budget: CHECK_BUDGET });
    answer({ ...found, issues: issues.filter(({ severity, code }) => severity !== "info" && code !== "incomplete") });
  } catch (error) {
    answer({ ...found, failure: messageOf(error), issues: [] });
  }
});
