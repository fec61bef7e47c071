import type { Game } from "@dice/core/runtime";
import { seededRandom } from "@dice/random";
import { explorerFor, type PlayOptions } from "../mdp/play";
import { eventsNamed, firstEvent } from "../model/events";
import { Batch } from "./batch";
import { Endings } from "./endings";
import { type Chunk, type Job, playerSeed } from "./job";
import { RoundSampler } from "./round-sampler";
import { Rounds } from "./rounds";
import { playerFor } from "./seat-players";
import { Streaks } from "./streaks";
import { emptyTotals, type Totals } from "./totals";

/** The steps between two looks at whether to stop: fewer where each may have to ask many rules, throw many dice, or search. */
function sliceOf({ program }: Game, { play, seats }: Job): number {
  if ((seats ?? [play]).includes("bot")) return 128;
  const effort = 64 + program.rules.length + 16 * program.firstSet.dice.length;
  return Math.max(128, Math.floor(2 ** 22 / effort));
}

/** Plays the chunks of one job, one at a time. */
export class Simulator {
  private readonly streaks: Streaks;
  private readonly sampler: RoundSampler;
  private readonly rounds: Rounds;
  private readonly endings: Endings;
  private readonly slice: number;

  /** Best and worst play are solved first. `options` gives the job's policy, if it has one. */
  constructor(
    game: Game,
    private readonly job: Job,
    { play, solutions, onProgress }: Pick<PlayOptions, "play" | "solutions" | "onProgress">,
  ) {
    const { request, secondsPerRoll, maximize } = job;
    const options = {
      request,
      secondsPerRoll: secondsPerRoll ?? undefined,
      maximize: maximize ?? undefined,
      play: play ?? (job.play === "bot" ? "bot" : "best"),
      solutions,
      onProgress,
    };
    this.streaks = new Streaks(firstEvent(job.names));
    this.rounds = new Rounds(job.seats?.length);
    this.endings = new Endings(this.rounds, this.streaks);
    this.slice = sliceOf(game, job);
    const atRandom = (job.seats ?? [job.play]).map((name) => name === "random");
    this.sampler = new RoundSampler(explorerFor(game, options), playerFor(game, options), { atRandom });
  }

  /** Yields the number of rounds after each slice; send it true to stop early. Gives the totals of what it has played. */
  *play(chunk: Chunk): Generator<number, Totals, boolean | undefined> {
    const { firstPlayer, rolls, batchSize } = chunk;
    const { seed, rollsPerPlayer, wait } = this.job;
    const { sampler, endings } = this;
    const totals = emptyTotals();
    let batch = new Batch(totals, this.job);
    let [done, reported, stops] = [0, 0, false];
    for (let ends = false, sliceEnd = sampler.entries + this.slice; !ends; ) {
      if (done % rollsPerPlayer === 0)
        sampler.startPlayer(seededRandom(playerSeed(seed, firstPlayer + done / rollsPerPlayer)));
      const upTo = (size: number): number => done - (done % size) + size;
      const wanted = Math.min(rolls, upTo(rollsPerPlayer), upTo(batchSize)) - done;
      done += endings.read(sampler.play(wanted, sliceEnd - sampler.entries), done, batch);
      // A chunk is not whole without its waits, so its last round is reported after them.
      if (done < rolls && sampler.entries >= sliceEnd) {
        stops = (yield done - reported) === true;
        [reported, sliceEnd] = [done, sampler.entries + this.slice];
      }
      ends = stops || done === rolls;
      if (ends || done % rollsPerPlayer === 0) this.streaks.endPlayer(done);
      if (ends || done % batchSize === 0) {
        endings.addTo(batch);
        batch.close();
        batch = new Batch(totals, this.job);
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
    const { sampler, rounds } = this;
    const random = seededRandom(`${this.job.seed}/waits-${firstPlayer}`);
    const longest = Math.min(rolls, this.job.rollsPerPlayer);
    for (let played = 0, sliceEnd = sampler.entries + this.slice; played < rolls; ) {
      sampler.startPlayer(random);
      let [wait, hasCome] = [0, false];
      for (; !hasCome && wait < longest; wait++) {
        hasCome = rounds.summaryOf(rounds.numberOf(sampler.round())).events.some((event) => awaited.includes(event));
        if (sampler.entries < sliceEnd) continue;
        if (yield 0) return true;
        sliceEnd = sampler.entries + this.slice;
      }
      played += wait;
      waits.set(hasCome ? wait : 0, (waits.get(hasCome ? wait : 0) ?? 0) + 1);
    }
    return false;
  }
}
