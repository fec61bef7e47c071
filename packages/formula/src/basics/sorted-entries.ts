/** An object's entries by name. Tools and databases reorder keys, so their order must never decide the order of draws. */
export function sortedEntries<Value>(object: Readonly<Record<string, Value>>): [string, Value][] {
  return Object.entries(object).sort(([a], [b]) => (a < b ? -1 : 1));
}
