import { drawDice, planOf } from "@dice/core/engine";
import type { Game } from "@dice/core/runtime";
import { seededRandom } from "@dice/random";
import { firstEvent } from "../model/events";
import { stateSpaceOf, Trial } from "../model/trial";
import { Batch } from "./batch";
import { type Chunk, type Job, playerSeed } from "./job";
import { type Leaf, type Place, RollTree } from "./roll-tree";
import { endStreak, Streaks } from "./streaks";
import { emptyTotals, type Totals } from "./totals";

/** The most rolls between two looks at whether to stop. */
const SLICE = 1 << 16;

/** Plays the chunks of one job, one at a time. */
export class Simulator {
  private readonly trial: Trial;
  private readonly streaks: Streaks;
  private readonly tree: RollTree;
  /** The leaves whose `count` is above 0. */
  private uncounted: Leaf[] = [];

  constructor(
    game: Game,
    private readonly job: Job,
  ) {
    this.trial = new Trial(game, job.request);
    this.streaks = new Streaks(firstEvent(job.names));
    this.tree = new RollTree(
      this.trial,
      stateSpaceOf(game, { secondsPerRoll: job.secondsPerRoll ?? undefined }),
      this.streaks,
    );
  }

  /** Yields the number of rolls after each slice; send it true to stop early. Gives the totals of what it has played. */
  *play({ firstPlayer, rolls, batchSize }: Chunk): Generator<number, Totals, boolean | undefined> {
    const { seed, rollsPerPlayer } = this.job;
    const totals = emptyTotals();
    let batch = new Batch(totals);
    let place = this.tree.start;
    let [done, reported] = [0, 0];
    for (let ends = false; !ends; ) {
      if (done % rollsPerPlayer === 0) {
        this.tree.random = seededRandom(playerSeed(seed, firstPlayer + done / rollsPerPlayer));
        place = this.tree.start;
      }
      const upTo = (size: number): number => done - (done % size) + size;
      const end = Math.min(rolls, upTo(rollsPerPlayer), upTo(batchSize), reported + SLICE);
      place = this.rollMany(place, done, end, batch);
      done = end;
      if (done === rolls || done === reported + SLICE) {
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

  private rollMany(from: Place, first: number, end: number, batch: Batch): Place {
    const { trial, tree } = this;
    const { rulebook, shown } = trial;
    const { random } = tree;
    let place = from;
    for (let roll = first; roll < end; roll++) {
      const key = drawDice(rulebook.set, random, shown);
      const leaf = tree.follow(place, rulebook.known(key) ?? planOf(trial, key));
      if (leaf.count++ === 0 && this.uncounted.push(leaf) > SLICE) this.count(batch);
      for (const streak of leaf.ends) endStreak(streak, roll, 1);
      place = leaf.next;
    }
    return place;
  }

  private count(batch: Batch): void {
    for (const leaf of this.uncounted) {
      batch.add(leaf.footprint, leaf.count);
      leaf.count = 0;
    }
    this.uncounted = [];
  }
}
