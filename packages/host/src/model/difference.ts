import { isRecord, joinPath } from "@dice/formula/runtime";

function shown(value: unknown): string {
  const text = JSON.stringify(value) ?? "nothing";
  return text.length > 100 ? `${text.slice(0, 100)}…` : text;
}

/** The first place at which JSON is not what it should be, in words; undefined if there is none. */
export function differenceOf(found: unknown, due: unknown, path: string): string | undefined {
  if (found === due) return undefined;
  const parts =
    Array.isArray(found) && Array.isArray(due) && found.length === due.length
      ? due.map((item, place) => [place, found[place], item] as const)
      : isRecord(found) && isRecord(due)
        ? Object.keys({ ...due, ...found }).map((key) => [key, found[key], due[key]] as const)
        : undefined;
  if (!parts) return `${path} is ${shown(found)}, and should be ${shown(due)}`;
  for (const [key, part, duePart] of parts) {
    const difference = part === duePart ? undefined : differenceOf(part, duePart, joinPath(path, key));
    if (difference) return difference;
  }
  return undefined;
}
