import { type Problem, showValue } from "./problem";

const LONGEST_COMPARED = 200;
const MOST_COMPARED = 5000;

/** Edits between two texts, where swapping two neighbours is one edit; `limit + 1` once it is past `limit`. */
function editDistance(a: string, b: string, limit: number): number {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  if (same === a.length || same === b.length) return Math.abs(a.length - b.length);
  if (limit <= 0 || Math.abs(a.length - b.length) > limit) return limit + 1;
  const after = (skipA: number, skipB: number): number =>
    1 + editDistance(a.slice(same + skipA), b.slice(same + skipB), limit - 1);
  const swapped = a[same] === b[same + 1] && a[same + 1] === b[same];
  return Math.min(after(1, 1), after(1, 0), after(0, 1), swapped ? after(2, 2) : limit + 1);
}

/** The known name that a misspelt one most likely means, if any is close. */
export function nearestName(name: string, known: readonly string[]): string | undefined {
  if (name.length > LONGEST_COMPARED) return undefined;
  const typed = name.toLowerCase();
  let limit = Math.min(3, Math.floor((typed.length + 1) / 3));
  let nearest: string | undefined;
  for (const candidate of known.slice(0, MOST_COMPARED)) {
    const distance = editDistance(typed, candidate.toLowerCase(), limit);
    if (distance > limit) continue;
    nearest = candidate;
    limit = distance - 1;
  }
  return nearest;
}

/** The problem of a name that is not among the known ones: `Unknown face "clovr". Did you mean "clover"?` */
export function unknownName(kind: string, name: string, known: readonly string[], path: string): Problem {
  const nearest = nearestName(name, known);
  const listed = known.length > 0 && known.length <= 20 ? ` Known: ${known.join(", ")}.` : "";
  const hint = nearest === undefined ? listed : ` Did you mean ${showValue(nearest)}?`;
  return {
    code: `unknown-${kind.replace(/ /g, "-")}`,
    path,
    message: `Unknown ${kind} ${showValue(name)}.${hint}`,
    name,
  };
}
