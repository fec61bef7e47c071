import { MAX_BOUND, RandomError, scriptedRandom, secureRandom, seededRandom } from "@dice/random";

/** Draws below small and huge bounds from each seed, and a scripted source run dry. */
export function run({ seeds }: { seeds: (string | number)[] }): string[] {
  const bounds = [1, 2, 6, 1000, 2 ** 31 + 1, 2 ** 32, 2 ** 32 + 1, MAX_BOUND - 1, MAX_BOUND];
  const lines = seeds.map((seed) => {
    const random = seededRandom(seed);
    return JSON.stringify(bounds.map((bound) => Array.from({ length: 50 }, () => random.int(bound))));
  });
  return lines.concat(failureOf(() => scriptedRandom([]).int(6)));
}

/** What `secureRandom` does here. */
export function secureDraw(): string {
  return failureOf(() => secureRandom().int(6));
}

function failureOf(draw: () => number): string {
  try {
    return `drew ${draw()}`;
  } catch (error) {
    if (error instanceof RandomError) return `refused: ${error.message}`;
    throw error;
  }
}
