/** A step in a path: a field's name or a list's index. */
export type PathKey = string | number;

/** Extends a path: `joinPath("rules", 0, "matcher")` is `rules[0].matcher`. Unusual names are quoted. */
export function joinPath(path: string, ...keys: readonly PathKey[]): string {
  return keys.reduce<string>((joined, key) => {
    if (typeof key === "number" || !/^[A-Za-z_$][\w$]*$/.test(key)) return `${joined}[${JSON.stringify(key)}]`;
    return joined ? `${joined}.${key}` : key;
  }, path);
}

/** The steps of a path that `joinPath` made, or undefined if the text is no path. */
export function parsePath(path: string): PathKey[] | undefined {
  const step = /(?:^|\.)([^.[\]]+)|\[(0|[1-9]\d*|"(?:[^"\\\p{Cc}]|[\x7f-\x9f]|\\["\\/bfnrt]|\\u[\da-f]{4})*")\]/uy;
  const keys: PathKey[] = [];
  while (step.lastIndex < path.length) {
    const match = step.exec(path);
    if (!match) return undefined;
    keys.push(match[1] ?? JSON.parse(match[2] ?? ""));
  }
  return keys;
}
