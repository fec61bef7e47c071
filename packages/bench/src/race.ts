/** One side of a race. `run(n)` does the work `n` times and returns something that depends on all of it. */
export interface Runner {
  readonly name: string;
  run(times: number): unknown;
}

/** One line of the benchmark's table. Times are nanoseconds for one unit of work. */
export interface Row {
  readonly work: string;
  readonly ours: number;
  /** What it is compared with, if anything, and that one's time. */
  readonly beside?: string;
  readonly theirs?: number;
  /** The least `theirs / ours` that we aim for, if the row has a target. */
  readonly target?: number;
  /** In its place, for a target that is no ratio of times. */
  readonly verdict?: string;
}

/** A file in `suites/` exports one of these as its default. It checks that the answers agree before it times them. */
export type Suite = () => AsyncIterable<Row>;

/** The target beside a peer, unless a row has its own. */
export const TWICE = 2;

const ROUNDS = 9;
const ROUND_NS = 40e6;

async function timeOnce(runner: Runner, times: number): Promise<number> {
  const start = process.hrtime.bigint();
  await runner.run(times);
  return Number(process.hrtime.bigint() - start);
}

async function timesPerRound(runner: Runner): Promise<number> {
  let times = 1;
  while ((await timeOnce(runner, times)) < ROUND_NS) times *= 2;
  return times;
}

/** Warms the runners up, then times them in turns. Gives each one's median round, in nanoseconds a unit of work. */
export async function race(runners: readonly Runner[], rounds: number = ROUNDS): Promise<number[]> {
  const lanes: { runner: Runner; times: number; samples: number[] }[] = [];
  for (const runner of runners) lanes.push({ runner, times: await timesPerRound(runner), samples: [] });
  for (let round = 0; round < rounds; round++) {
    for (const { runner, times, samples } of lanes) samples.push((await timeOnce(runner, times)) / times);
  }
  return lanes.map(({ samples }) => samples.sort((a, b) => a - b)[rounds >> 1] ?? Number.NaN);
}

interface RaceOptions {
  readonly target?: number;
  readonly rounds?: number;
  /** How many of the row's units of work each side does at a time. Default: 1. */
  readonly units?: number;
}

/** Races us against the peers, if there are any, and reports the fastest of them. */
export async function versus(
  work: string,
  run: Runner["run"],
  peers: readonly Runner[],
  { target, rounds, units = 1 }: RaceOptions = {},
): Promise<Row> {
  const times = await race([{ name: "@dice", run }, ...peers], rounds);
  const [ours = Number.NaN, ...others] = times.map((time) => time / units);
  const theirs = Math.min(...others);
  const fastest = peers[others.indexOf(theirs)];
  return fastest ? { work, ours, beside: fastest.name, theirs, target } : { work, ours };
}

/** The `run` of work that is long enough for the loop around it not to count. */
export function repeating(work: () => unknown): Runner["run"] {
  return async (times) => {
    for (let index = 0; index < times; index++) await work();
  };
}

let loops = 0;

/**
 * The `run` of work that takes nanoseconds: `finish(begin(input))` for each input in turn. Each side gets its own copy
 * of the loop, since V8 inlines no call in a loop that several sides share, and that slows most the side with most calls.
 */
export function overInputs<Input, Begun>(
  inputs: readonly Input[],
  begin: (input: Input) => Begun,
  finish: (begun: Begun) => unknown,
): Runner["run"] {
  const source = `let next = 0;
    return function loop${loops++}(times) {
      let last;
      for (let index = 0; index < times; index++) {
        last = finish(begin(inputs[next]));
        if (++next === inputs.length) next = 0;
      }
      return last;
    };`;
  return new Function("inputs", "begin", "finish", source)(inputs, begin, finish);
}
