import type { z } from "zod";
import { joinPath, type PathKey, parsePath } from "../problems/path";
import { isRecord } from "../problems/problem";
import { type ShapeProblem, validate } from "./validate";

/** The well-formed part of a malformed value, so that its references can be checked in the same run. */
export interface Salvaged<Value> {
  readonly value: Value;
  /** What was cut away, by its path in the original. */
  readonly lost: readonly { readonly path: string; readonly value: unknown }[];
  /** A path in `value` as a path in the original, whose lists may be longer. */
  originalPath(path: string): string;
}

interface Place {
  readonly parent: object;
  readonly key: PathKey;
  readonly keys: readonly PathKey[];
}

/** Cutting a required field breaks its parent, so each round may climb one level. */
const MAX_ROUNDS = 8;

function keyIn(parent: unknown, key: PathKey): PathKey | undefined {
  if (Array.isArray(parent)) return typeof key === "number" && key < parent.length ? key : undefined;
  if (!isRecord(parent) || typeof key !== "string") return undefined;
  return Object.hasOwn(parent, key) ? key : Object.keys(parent).find((own) => own.toLowerCase() === key.toLowerCase());
}

/** Cuts what `problems` name out of a copy of `input`, until the schema accepts it. Undefined if nothing is left. */
export function salvage<Value>(
  schema: z.ZodType<Value>,
  input: unknown,
  problems: readonly ShapeProblem[],
): Salvaged<Value> | undefined {
  const copy: unknown = JSON.parse(JSON.stringify(input ?? null));
  const originalIndexes = new Map<unknown, number[]>();
  const lost: { path: string; value: unknown }[] = [];

  /** The deepest thing on this path that exists. */
  function follow(keys: readonly PathKey[]): Place | undefined {
    let place: Place | undefined;
    let node = copy;
    for (const wanted of keys) {
      const key = keyIn(node, wanted);
      if (key === undefined || typeof node !== "object" || node === null) break;
      const original = typeof key === "number" ? (originalIndexes.get(node)?.[key] ?? key) : wanted;
      place = { parent: node, key, keys: [...(place?.keys ?? []), original] };
      node = Reflect.get(node, key);
    }
    return place;
  }

  function originalPath(path: string): string {
    const keys = parsePath(path) ?? [];
    const found = follow(keys)?.keys ?? [];
    return joinPath("", ...found, ...keys.slice(found.length));
  }

  let remaining = problems;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const cuts = remaining.map(({ path, meant }) => ({ place: follow(parsePath(path) ?? []), meant }));
    const shortened = new Set<unknown[]>();
    for (const { place, meant } of cuts) {
      if (!place) return undefined;
      const value: unknown = Reflect.get(place.parent, place.key);
      Reflect.deleteProperty(place.parent, place.key);
      if (Array.isArray(place.parent)) shortened.add(place.parent);
      if (meant !== undefined && keyIn(place.parent, meant) === undefined) Reflect.set(place.parent, meant, value);
      else lost.push({ path: joinPath("", ...place.keys), value });
    }
    for (const list of shortened) {
      const kept = list.flatMap((item, index) => [{ item, index: originalIndexes.get(list)?.[index] ?? index }]);
      originalIndexes.set(
        list,
        kept.map(({ index }) => index),
      );
      list.length = 0;
      for (const { item } of kept) list.push(item);
    }
    const parsed = validate(schema, copy);
    if (parsed.value !== undefined) return { value: parsed.value, lost, originalPath };
    remaining = parsed.problems;
  }
  return undefined;
}
