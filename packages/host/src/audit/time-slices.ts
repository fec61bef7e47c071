import { setImmediate as nextTurn } from "node:timers/promises";

/** A call needs a few turns of the event loop, and waits about this long for each. */
const SLICE_MS = 1;

/** Gives the items of a long job one by one, and lets the event loop turn whenever they have had a slice of time. */
export async function* inTimeSlices<Item>(items: Iterable<Item>): AsyncIterable<Item> {
  let sliceEnd = 0;
  for (const item of items) {
    if (performance.now() >= sliceEnd) {
      await nextTurn();
      sliceEnd = performance.now() + SLICE_MS;
    }
    yield item;
  }
}
