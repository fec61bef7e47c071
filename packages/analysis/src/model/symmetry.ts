// Symmetry reduction: faces that nothing tells apart are counted, not listed.

import type { DiceSet, Face } from "@dice/core/engine";
import type { Game } from "@dice/core/runtime";
import { constantOf, nodesOf } from "@dice/formula/host";
import { entryOf } from "../math/maps";
import { multisets } from "../pools/pool";
import { hasExtensions } from "./added-types";
import type { Liveness } from "./liveness";

/** A set with no more states than these is left as it is, so that each of them keeps its own name. */
const FEW_STATES = 256;

/** More than any throw has. */
const MANY_DICE = 1_000_000;

/** Whether a formula may look a face's number up, which its declared facts do not show. */
function looksNumbersUp({ program }: Game): boolean {
  return Array.from(program.trees.values()).some((tree) =>
    nodesOf(tree).some((node) => node.kind === "call" && node.name === "count"),
  );
}

/** Sorts a set's faces into classes, within each of which any two could trade places and no round would notice. */
function classesOf(game: Game, set: DiceSet, named: readonly number[]): Face[][] {
  const { die, rewards, stockAt, albumAt } = set;
  const read = Array.from(game.program.usage.variables.keys());
  const folds = read.flatMap(({ fold }) => fold ?? []);
  const singled = new Set([...named, ...read.flatMap(({ span }) => (span && span[1] - span[0] === 1 ? span[0] : []))]);
  const readsNumbers = looksNumbersUp(game);
  const classes = new Map<string, Face[]>();
  die.faces.forEach((face, entry) => {
    const { rank, stock, numberValue } = face;
    const reward = rewards[rank];
    const amount = reward && constantOf(reward.term);
    const isAlone =
      (reward && amount === undefined) || [stockAt, albumAt].some((at) => at >= 0 && singled.has(at + rank));
    // A fact that goes by a face's key or its number shows that after one die or after many, in what it remembers.
    const memories = folds.flatMap((fold) =>
      [1, MANY_DICE].map((count) => {
        const memory = fold.start.slice();
        fold.add(memory, face, count, count);
        return memory;
      }),
    );
    const traits = [die.table?.weights[entry], stock, reward?.resource, amount, readsNumbers && numberValue, memories];
    entryOf(classes, JSON.stringify(isAlone ? rank : traits), (): Face[] => []).push(face);
  });
  return Array.from(classes.values(), (faces) => faces.sort((a, b) => a.rank - b.rank));
}

/** Trades two faces' entries in the stock or album that begins at this slot, if there is one. */
function swap(slots: Float64Array, at: number, rank: number = 0, other: number = 0): void {
  if (at < 0) return;
  const kept = slots[at + rank] ?? 0;
  slots[at + rank] = slots[at + other] ?? 0;
  slots[at + other] = kept;
}

/** The stocks and albums that last, whose states are numbered only up to trading faces that are alike. */
export class Symmetry {
  private readonly sets = new Map<DiceSet, readonly (readonly Face[])[]>();

  /** `named` are slots that something besides the game reads one by one. With no `liveness`, no faces are alike. */
  constructor(game: Game, liveness: Liveness | undefined, named: readonly number[] = []) {
    const { diceSets, usage, hasChoices } = game.program;

    // A hint must find a real player's position among those that were solved, and an extension may read any face.
    if (!liveness || hasChoices || usage.readings.has("order") || hasExtensions(game)) return;
    const lasting = new Set(liveness.lasting);
    for (const set of diceSets.values()) {
      const { faces, die, dice, stockAt, albumAt } = set;
      const [hasStock, hasAlbum] = [stockAt, albumAt].map(
        (at) => at >= 0 && faces.some(({ rank }) => lasting.has(at + rank)),
      );
      const states = faces.reduce((product, { stock }) => product * (hasStock ? stock + 1 : 1) * (hasAlbum ? 2 : 1), 1);
      if (states <= FEW_STATES || !die.table || dice.some((other) => other !== die)) continue;
      const classes = classesOf(game, set, named);
      if (classes.length < faces.length) this.sets.set(set, classes);
    }
  }

  /** Undefined if each of its faces is told apart. */
  classesIn(set: DiceSet): readonly (readonly Face[])[] | undefined {
    return this.sets.get(set);
  }

  /** How many states some of a set's faces have together, if each can be in this many. */
  statesOf(set: DiceSet, each: (face: Face) => number): number {
    const classes = this.sets.get(set) ?? set.faces.map((face) => [face]);
    return classes.reduce((product, faces) => product * (faces[0] ? multisets(faces.length, each(faces[0])) : 1), 1);
  }

  /** Rewrites the slots to the state that stands for all like it: in each class, the faces with the most come first. */
  canonicalize(slots: Float64Array): void {
    for (const [{ stockAt, albumAt }, classes] of this.sets) {
      const codeOf = (rank: number = 0): number =>
        (stockAt < 0 ? 0 : 2 * (slots[stockAt + rank] ?? 0)) + (albumAt < 0 ? 0 : (slots[albumAt + rank] ?? 0));
      for (const faces of classes) {
        // An insertion sort, since one round leaves few faces out of place.
        for (let end = 1, least = codeOf(faces[0]?.rank); end < faces.length; end++) {
          const code = codeOf(faces[end]?.rank);
          if (code <= least) least = code;
          else
            for (let place = end; place > 0 && code > codeOf(faces[place - 1]?.rank); place--) {
              swap(slots, stockAt, faces[place]?.rank, faces[place - 1]?.rank);
              swap(slots, albumAt, faces[place]?.rank, faces[place - 1]?.rank);
            }
        }
      }
    }
  }
}
