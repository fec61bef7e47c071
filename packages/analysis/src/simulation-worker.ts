import { workerData } from "node:worker_threads";
import { type BuiltGame, compileGame, type Extensions } from "@dice/core/runtime";
import type { Chunk, Job } from "./simulate/job";
import { Simulator } from "./simulate/simulator";
import type { Totals } from "./simulate/totals";

/** What every thread of one simulation starts with. */
export interface WorkerSetup {
  readonly built: BuiltGame;
  readonly extensionsModule: string | undefined;
  readonly job: Job;
  /** Shared: the rolls played so far, and whether to stop. */
  readonly done: BigInt64Array;
  readonly stop: Int32Array;
}

async function start({ built, extensionsModule, job, done, stop }: WorkerSetup): Promise<(chunk: Chunk) => Totals> {
  const { default: extensions }: { default: Extensions } = extensionsModule
    ? await import(extensionsModule)
    : { default: {} };
  const simulator = new Simulator(compileGame(built, extensions), job);
  return (chunk) => {
    const slices = simulator.play(chunk);
    for (;;) {
      const slice = slices.next(Atomics.load(stop, 0) !== 0);
      if (slice.done) return slice.value;
      Atomics.add(done, 0, BigInt(slice.value));
    }
  };
}

// Piscina waits for this promise, and then calls its function with each chunk.
export default start(workerData);
