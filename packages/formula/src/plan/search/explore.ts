import { seededRandom } from "@dice/random";
import type { Draft } from "../format/draft";
import { repair } from "./repair";
import type { Solver, Verdict } from "./solver";

/** What is known of one way that the plan opens. */
export interface Exploration {
  readonly draft: Draft;
  completion: Verdict;
  /** The verdict on each option, by index, that no valid selection of this opening is known to hold. */
  readonly dead: Map<number, Verdict>;
}

const FIRST_SLICE = 16;

/**
 * Looks for a valid selection of each opening, then for one that holds each option. Questions take turns, with slices
 * of the budget that grow each round, so that a hard one does not starve the rest. `held` says which options were seen.
 */
export function explore(
  solver: Solver,
  drafts: readonly Draft[],
  size: number,
): { held: boolean[]; explored: Exploration[] } {
  const held = new Array<boolean>(size).fill(false);
  const explored = drafts.map((draft): Exploration => ({ draft, completion: { kind: "unfinished" }, dead: new Map() }));
  let latest: readonly number[] = [];
  let unfinished = true;
  const random = seededRandom("repair");

  function ask(draft: Draft, start: readonly number[], wanted: number, slice: number): Verdict {
    let verdict = solver.solve(draft, start, wanted, slice);
    const repaired = verdict.kind === "unfinished" && repair(solver, random, draft, latest, wanted, 2 * slice);
    if (repaired) verdict = { kind: "found", quantities: repaired };
    if (verdict.kind === "unfinished") unfinished = true;
    if (verdict.kind !== "found") return verdict;
    latest = verdict.quantities;
    for (const [index, quantity] of latest.entries()) held[index] ||= quantity > 0;
    return verdict;
  }

  for (let round = 0; unfinished && !solver.spent; round++) {
    const slice = FIRST_SLICE * 3 ** round;
    unfinished = false;
    for (const opening of explored) {
      if (opening.completion.kind === "unfinished")
        opening.completion = ask(opening.draft, round % 2 ? [] : latest, -1, slice);
    }
    for (const { draft, completion, dead } of explored) {
      if (completion.kind !== "found") continue;
      // A valid selection is often one swap from another. Where it is not, an empty one is the better start.
      const start = round % 2 ? [] : completion.quantities;
      for (let index = 0; index < size && !solver.spent; index++) {
        if (held[index] || dead.has(index)) continue;
        const verdict = ask(draft, start, index, slice);
        if (verdict.kind === "none" || verdict.kind === "unknowable") dead.set(index, verdict);
      }
    }
  }
  return { held, explored };
}
