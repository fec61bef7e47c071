import { isRecord, joinPath, type PathKey } from "@dice/formula/runtime";

/** Where two JSON values part. A side that has nothing there is undefined. */
export interface Difference {
  readonly path: string;
  readonly expected: unknown;
  readonly actual: unknown;
}

interface Found extends Omit<Difference, "path"> {
  readonly keys: PathKey[];
}

function within(key: PathKey, found: Found): Found {
  found.keys.unshift(key);
  return found;
}

function find(expected: unknown, actual: unknown): Found | undefined {
  if (expected === actual) return undefined;
  if (Array.isArray(expected) && Array.isArray(actual)) {
    for (let index = 0; index < expected.length || index < actual.length; index++) {
      const found = find(expected[index], actual[index]);
      if (found) return within(index, found);
    }
    return undefined;
  }
  if (!isRecord(expected) || !isRecord(actual)) return { keys: [], expected, actual };
  for (const key in expected) {
    const found = find(expected[key], actual[key]);
    if (found) return within(key, found);
  }
  for (const key in actual) {
    if (expected[key] === undefined && actual[key] !== undefined)
      return { keys: [key], expected: undefined, actual: actual[key] };
  }
  return undefined;
}

/** The first place, in `expected`'s order, where two JSON values differ. The order of fields does not count. */
export function firstDifference(expected: unknown, actual: unknown): Difference | undefined {
  const found = find(expected, actual);
  return found && { path: joinPath("", ...found.keys), expected: found.expected, actual: found.actual };
}
