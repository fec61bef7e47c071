import type { RandomSource } from "@dice/random";
import type { Offer, OpenMove } from "../model/move";

// Random play is even among the open choices, then among the picks, and then among the sets of places.

/** Entries that follow each other and have the same key, together. */
function runsOf<Entry>(entries: readonly Entry[], keyOf: (entry: Entry) => unknown): Entry[][] {
  const runs: Entry[][] = [];
  let run: Entry[] = [];
  for (const entry of entries) {
    if (run[0] === undefined || keyOf(run[0]) !== keyOf(entry)) {
      run = [];
      runs.push(run);
    }
    run.push(entry);
  }
  return runs;
}

/** Moves as `movesOf` lists them, by choice and then by pick. */
function byOffer(moves: readonly OpenMove[]): OpenMove[][][] {
  return runsOf(moves, ({ choice }) => choice).map((own) => runsOf(own, ({ pick }) => pick));
}

/** What random play needs of a move. An offer stands for all of its own. */
type Drawable = Offer & Partial<Pick<OpenMove, "ways">>;

/** Narrows a range of moves to any one of its runs that share a choice, or a pick. */
function anyRun(moves: readonly Drawable[], range: [number, number], key: keyof Offer, random: RandomSource): void {
  const [from, to] = range;
  const starts = [from];
  for (let index = from + 1; index < to; index++)
    if (moves[index]?.[key] !== moves[index - 1]?.[key]) starts.push(index);
  const run = starts.length > 1 ? random.int(starts.length) : 0;
  range[0] = starts[run] ?? from;
  range[1] = starts[run + 1] ?? to;
}

/** Draws the index of one of these moves, of which there must be some. It draws only where it has a choice. */
export function randomIndex(moves: readonly Drawable[], random: RandomSource): number {
  const range: [number, number] = [0, moves.length];
  anyRun(moves, range, "choice", random);
  anyRun(moves, range, "pick", random);
  const [from, to] = range;
  if (to - from < 2) return from;
  let total = 0;
  for (let index = from; index < to; index++) total += moves[index]?.ways ?? 1;
  let index = from;
  for (let left = random.int(total); left >= (moves[index]?.ways ?? 1); index++) left -= moves[index]?.ways ?? 1;
  return index;
}

/** The chance that `randomIndex` takes each move. */
export function randomShares(moves: readonly OpenMove[]): number[] {
  return byOffer(moves).flatMap((offers, _, choices) =>
    offers.flatMap((own) => {
      const all = own.reduce((sum, { ways }) => sum + ways, 0);
      return own.map(({ ways }) => ways / all / offers.length / choices.length);
    }),
  );
}
