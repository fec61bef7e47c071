import type { Game } from "@dice/core/runtime";
import { seededRandom } from "@dice/random";
import { addedTypes } from "../model/added-types";
import { firstEvent } from "../model/events";
import { stateSpaceOf, Trial } from "../model/trial";
import { Batch } from "./batch";
import { DiceCup } from "./dice-cup";
import { type Ending, Endings } from "./endings";
import { type Chunk, type Job, playerSeed } from "./job";
import { RollTree } from "./roll-tree";
import { endStreak, Streaks } from "./streaks";
import { emptyTotals, type Totals } from "./totals";

/** The rolls between two looks at whether to stop: fewer where each may have to ask many rules, or throw many dice. */
function sliceOf({ program, firstSet }: Trial): number {
  const steps = 64 + program.rules.length + 16 * firstSet.dice.length;
  return Math.max(128, Math.floor(2 ** 22 / steps));
}

/** Endings that are not kept would otherwise pile up through a long batch. */
const MAX_UNCOUNTED = 20_000;

/** Plays the chunks of one job, one at a time. */
export class Simulator {
  private readonly streaks: Streaks;
  private readonly tree: RollTree;
  private readonly slice: number;
  /** The endings whose `count` is above 0. */
  private uncounted: Ending[] = [];

  constructor(
    game: Game,
    private readonly job: Job,
  ) {
    this.streaks = new Streaks(firstEvent(job.names));
    const trial = new Trial(game, job.request);
    this.slice = sliceOf(trial);
    this.tree = new RollTree(
      trial,
      stateSpaceOf(game, { secondsPerRoll: job.secondsPerRoll ?? undefined }),
      new DiceCup(
        trial,
        addedTypes(game).every(({ reads }) => reads !== undefined),
      ),
      new Endings(this.streaks),
    );
  }

  /** Yields the number of rolls after each slice; send it true to stop early. Gives the totals of what it has played. */
  *play({ firstPlayer, rolls, batchSize }: Chunk): Generator<number, Totals, boolean | undefined> {
    const { seed, rollsPerPlayer } = this.job;
    const totals = emptyTotals();
    let batch = new Batch(totals);
    let [done, reported] = [0, 0];
    for (let ends = false; !ends; ) {
      if (done % rollsPerPlayer === 0)
        this.tree.startPlayer(seededRandom(playerSeed(seed, firstPlayer + done / rollsPerPlayer)));
      const upTo = (size: number): number => done - (done % size) + size;
      const end = Math.min(rolls, upTo(rollsPerPlayer), upTo(batchSize), reported + this.slice);
      this.rollMany(done, end);
      if (this.uncounted.length > MAX_UNCOUNTED) this.count(batch);
      done = end;
      if (done === rolls || done === reported + this.slice) {
        ends = (yield done - reported) === true || done === rolls;
        reported = done;
      }
      if (ends || done % rollsPerPlayer === 0) this.streaks.endPlayer(done);
      if (ends || done % batchSize === 0) {
        this.count(batch);
        batch.close();
        batch = new Batch(totals);
      }
    }
    this.streaks.endChunk(totals);
    return totals;
  }

  private rollMany(first: number, end: number): void {
    const { tree, uncounted } = this;
    for (let roll = first; roll < end; roll++) {
      const ending = tree.roll();
      if (ending.count++ === 0) uncounted.push(ending);
      for (const streak of ending.ends) endStreak(streak, roll, 1);
    }
  }

  private count(batch: Batch): void {
    for (const ending of this.uncounted) {
      batch.add(ending.footprint, ending.count);
      ending.count = 0;
    }
    this.uncounted = [];
  }
}
