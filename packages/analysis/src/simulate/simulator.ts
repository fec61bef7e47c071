import type { Game } from "@dice/core/runtime";
import { seededRandom } from "@dice/random";
import { eventsNamed, firstEvent } from "../graph/events";
import { explorerFor, type PlayOptions } from "../solve/play";
import { playerFor } from "../solve/strategy";
import { Batch } from "./batch";
import { type Ending, Endings } from "./endings";
import { type Chunk, type Job, playerSeed } from "./job";
import { endStreak, Streaks } from "./streaks";
import { emptyTotals, type Totals } from "./totals";
import { Walker } from "./walker";

/** The steps between two looks at whether to stop: fewer where each may have to ask many rules, or throw many dice. */
function sliceOf({ program }: Game): number {
  const effort = 64 + program.rules.length + 16 * program.firstSet.dice.length;
  return Math.max(128, Math.floor(2 ** 22 / effort));
}

/** Endings that are not kept would otherwise pile up through a long batch. */
const MAX_UNCOUNTED = 20_000;

/** Plays the chunks of one job, one at a time. */
export class Simulator {
  private readonly streaks: Streaks;
  private readonly walker: Walker<Ending>;
  private readonly endings: Endings;
  private readonly slice: number;
  /** The endings whose `count` is above 0. */
  private uncounted: Ending[] = [];

  /** Best and worst play are solved first. `options` gives the job's policy, if it has one. */
  constructor(
    game: Game,
    private readonly job: Job,
    { play, onProgress }: Pick<PlayOptions, "play" | "onProgress">,
  ) {
    const { request, secondsPerRoll, maximize } = job;
    const options = {
      request,
      secondsPerRoll: secondsPerRoll ?? undefined,
      maximize: maximize ?? undefined,
      play,
      onProgress,
    };
    this.streaks = new Streaks(firstEvent(job.names));
    this.endings = new Endings(this.streaks);
    this.slice = sliceOf(game);
    this.walker = new Walker(explorerFor(game, options), playerFor(game, options));
  }

  /** Yields the number of rounds after each slice; send it true to stop early. Gives the totals of what it has played. */
  *play(chunk: Chunk): Generator<number, Totals, boolean | undefined> {
    const { firstPlayer, rolls, batchSize } = chunk;
    const { seed, rollsPerPlayer, wait } = this.job;
    const { walker } = this;
    const totals = emptyTotals();
    let batch = new Batch(totals);
    let [done, reported, stops] = [0, 0, false];
    for (let ends = false, sliceEnd = walker.steps + this.slice; !ends; ) {
      if (done % rollsPerPlayer === 0)
        walker.startPlayer(seededRandom(playerSeed(seed, firstPlayer + done / rollsPerPlayer)));
      const upTo = (size: number): number => done - (done % size) + size;
      done = this.rollMany(done, Math.min(rolls, upTo(rollsPerPlayer), upTo(batchSize)), sliceEnd);
      if (this.uncounted.length > MAX_UNCOUNTED) this.count(batch);
      // A chunk is not whole without its waits, so its last round is reported after them.
      if (done < rolls && walker.steps >= sliceEnd) {
        stops = (yield done - reported) === true;
        [reported, sliceEnd] = [done, walker.steps + this.slice];
      }
      ends = stops || done === rolls;
      if (ends || done % rollsPerPlayer === 0) this.streaks.endPlayer(done);
      if (ends || done % batchSize === 0) {
        this.count(batch);
        batch.close();
        batch = new Batch(totals);
      }
    }
    this.streaks.endChunk(totals);
    if (stops) return totals;
    if (wait !== null && (yield* this.waits(chunk, eventsNamed(this.job.names, wait), totals))) return emptyTotals();
    yield done - reported;
    return totals;
  }

  /** New players, each until the event first comes, for as many rounds as the chunk has. Gives true if it was stopped. */
  private *waits(
    { firstPlayer, rolls }: Chunk,
    awaited: readonly number[],
    { waits }: Totals,
  ): Generator<number, boolean, boolean | undefined> {
    const { walker } = this;
    const random = seededRandom(`${this.job.seed}/waits-${firstPlayer}`);
    const longest = Math.min(rolls, this.job.rollsPerPlayer);
    for (let played = 0, sliceEnd = walker.steps + this.slice; played < rolls; ) {
      walker.startPlayer(random);
      let [wait, hasCome] = [0, false];
      for (; !hasCome && wait < longest; wait++) {
        hasCome = this.next().summary.events.some((event) => awaited.includes(event));
        if (walker.steps < sliceEnd) continue;
        if (yield 0) return true;
        sliceEnd = walker.steps + this.slice;
      }
      played += wait;
      waits.set(hasCome ? wait : 0, (waits.get(hasCome ? wait : 0) ?? 0) + 1);
    }
    return false;
  }

  private next(): Ending {
    const round = this.walker.round();
    round.ending ??= this.endings.of(round.summary());
    return round.ending;
  }

  /** Plays rounds up to `end`, or until the walker has made `lastStep` steps, and gives the number of the next. */
  private rollMany(first: number, end: number, lastStep: number): number {
    const { walker, uncounted } = this;
    let roll = first;
    do {
      const ending = this.next();
      if (ending.count++ === 0) uncounted.push(ending);
      for (const streak of ending.ends) endStreak(streak, roll, 1);
    } while (++roll < end && walker.steps < lastStep);
    return roll;
  }

  private count(batch: Batch): void {
    for (const ending of this.uncounted) {
      batch.add(ending.summary, ending.count);
      ending.count = 0;
    }
    this.uncounted = [];
  }
}
