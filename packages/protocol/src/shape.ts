/**
 * A check on a payload, from which its type is inferred. When it fails, `path` is left holding the place.
 * A shape never copies, so fields that it does not name pass through.
 */
export type Shape<T> = (value: unknown, path: string[]) => value is T;

/** The type that a shape proves. */
export type Shaped<S> = S extends Shape<infer T> ? T : never;

type Fields<F> = { readonly [K in keyof F as undefined extends Shaped<F[K]> ? never : K]: Shaped<F[K]> } & {
  readonly [K in keyof F as undefined extends Shaped<F[K]> ? K : never]?: Shaped<F[K]>;
};

/** Whether this is a JSON object, as opposed to a list or a scalar. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function passes(check: Shape<unknown>, value: unknown, key: string | number, path: string[]): boolean {
  if (check(value, path)) return true;
  path.unshift(String(key));
  return false;
}

/** The shapes from which payloads are described. */
export const shape = {
  text: (value: unknown): value is string => typeof value === "string",
  flag: (value: unknown): value is boolean => typeof value === "boolean",
  /** A whole number, 0 or more. */
  whole: (value: unknown): value is number => typeof value === "number" && Number.isSafeInteger(value) && value >= 0,
  /** Passed on unread. */
  opaque: (_value: unknown): _value is unknown => true,
  /** May be absent or null. */
  optional:
    <T>(present: Shape<T>): Shape<T | null | undefined> =>
    (value, path): value is T | null | undefined =>
      value === undefined || value === null || present(value, path),
  list:
    <T>(item: Shape<T>): Shape<readonly T[]> =>
    (value, path): value is T[] =>
      Array.isArray(value) && value.every((entry, index) => passes(item, entry, index, path)),
  record<F extends Record<string, Shape<unknown>>>(fields: F): Shape<{ [K in keyof Fields<F>]: Fields<F>[K] }> {
    const entries = Object.entries(fields);
    return (value, path): value is Fields<F> =>
      isRecord(value) && entries.every((entry) => passes(entry[1], value[entry[0]], entry[0], path));
  },
};

/** Words for the place at which a shape failed. */
export function describeMisfit(path: readonly string[], root = "data"): string {
  return `${[root, ...path].join(".")} is missing or has the wrong type`;
}
