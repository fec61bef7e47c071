import { CONFIG_MERGING, type Merging } from "@dice/core/engine";
import { nearestName } from "@dice/formula/host";
import {
  ConfigError,
  isRecord,
  joinPath,
  type PathKey,
  type Problem,
  parsePath,
  showValue,
  unknownName,
} from "@dice/formula/runtime";
import type { Document } from "./document";
import { fieldOf } from "./fields";
import { sheetsOf } from "./sheets-of";

/** One file's part of a config. */
export interface Layer {
  /** With each sheet's rows in place of its path, and without `extends`. */
  readonly config: unknown;
  /** The lists that came from sheets. A sheet cannot say what it removes, so it is the whole list. */
  readonly sheets?: readonly { readonly path: string }[];
  readonly document?: Document;
}

/** Where a value of the result is written. With no `parts`, so is all that it holds. */
export interface Origin<Source> {
  readonly layer: Source;
  readonly keys: readonly PathKey[];
  readonly parts?: ReadonlyMap<PathKey, Origin<Source>>;
}

/** Layers laid over each other. */
export interface Stack<Source> {
  readonly config: unknown;
  readonly origin: Origin<Source>;
  /** What could not be laid over, each at a path of its own layer. */
  readonly problems: readonly (Problem & { readonly layer: Source })[];
  /** The layer that a path of the result came from, and its path there. */
  sourceOf(path: string): { layer: Source; path: string };
}

interface Laid<Source> {
  readonly value: unknown;
  readonly origin: Origin<Source>;
}

/** Each search for a near id goes through its whole list. */
const MOST_SEARCHES = 100;

const BLANK = "This has no value. Write null to drop the base's, or take the line out to keep it.";
const REPLACED =
  "A list with a bare or repeated face replaces the base's whole. List the faces that stay, without remove.";

/** What two spellings of one field have in common. */
const nameOf = (name: string, { ownNames }: Merging): string => (ownNames ? name : name.toLowerCase());

/** How a field of an object merges, if it does. */
export function mergingOf({ parts = {} }: Merging, name: string): Merging | undefined {
  const [known] = fieldOf(parts, name) ?? [];
  return known === undefined ? undefined : parts[known];
}

export function originOf<Source>({ parts }: Origin<Source>, key: PathKey): Origin<Source> | undefined {
  return parts?.get(key) ?? parts?.get(String(key).toLowerCase());
}

function idOf(entry: unknown, { id = "" }: Merging): string | undefined {
  const found = fieldOf(entry, id)?.[1];
  return typeof found === "string" || typeof found === "number" ? String(found) : undefined;
}

/** A die may have bare faces, or one face twice, and then a key does not name one entry. */
export function mergesById(list: readonly unknown[], merging: Merging): boolean {
  if (merging.id !== "key") return true;
  return list.every(isRecord) && new Set(list.map((face) => idOf(face, merging) ?? face)).size === list.length;
}

/** Why an id cannot be removed from a list that has these. `near` gives those that may be suggested. */
function notInBase(id: string, known: ReadonlySet<string>, near: () => string[], { id: field }: Merging): string {
  if (known.size === 0) return "The base has no entries here. Check the id of the entry that holds this list.";
  return known.has(id) ? `${showValue(id)} is given twice.` : unknownName(`${field}`, id, near(), "").message;
}

/** A change to a rule whose id is mistyped would be a sound new rule, which matches every throw and does nothing. */
function meantRule(entry: unknown, id: string, near: () => string[]): string | undefined {
  if (["matcher", "when", "actions"].some((field) => fieldOf(entry, field))) return undefined;
  const meant = nearestName(id.normalize("NFKC"), near());
  return meant?.replace(/\d/g, "") === id.replace(/\d/g, "") ? undefined : meant;
}

function partOf<Source>({ origin }: Laid<Source>, key: PathKey, value: unknown, name = key): Laid<Source> {
  return { value, origin: origin.parts?.get(name) ?? { layer: origin.layer, keys: [...origin.keys, key] } };
}

function layOver<Source extends Layer>(
  base: Laid<Source>,
  layer: Source,
  report: (problem: Problem) => void,
): Laid<Source> {
  type Keys = readonly PathKey[];
  const refuse = (keys: Keys, message: string, code = "bad-value"): void =>
    report({ code, path: joinPath("", ...keys), message });
  let searches = 0;
  const sheets = new Set(layer.sheets?.map(({ path }) => path.toLowerCase()));

  function isBlank(keys: Keys): boolean {
    const range = layer.document?.rangeOf(joinPath("", ...keys));
    return range !== undefined && range.start === range.end;
  }

  function object(under: Laid<Source> | undefined, over: object, keys: Keys, merging: Merging): Laid<Source> {
    const fields = new Map<string, Laid<Source> & { written: string }>();
    if (isRecord(under?.value))
      for (const [written, value] of Object.entries(under.value)) {
        const name = nameOf(written, merging);
        // A second spelling in the base stays, to be refused when the result is loaded.
        fields.set(fields.has(name) ? ` ${written}` : name, { written, ...partOf(under, written, value, name) });
      }
    const given = new Set<string>();
    for (const [written, value] of Object.entries(over)) {
      if (value === undefined) continue;
      const [name, at] = [nameOf(written, merging), [...keys, written]];
      const old = fields.get(name);
      if (given.has(name)) refuse(at, `The field ${showValue(written)} is given twice.`, "repeated-field");
      else if (value !== null || !old)
        fields.set(name, { written: old?.written ?? written, ...any(old, value, at, mergingOf(merging, written)) });
      else if (isBlank(at)) refuse(at, BLANK, "empty-entry");
      else fields.delete(name);
      given.add(name);
    }
    return {
      value: Object.fromEntries(Array.from(fields.values(), ({ written, value }) => [written, value])),
      origin: { layer, keys, parts: new Map(Array.from(fields, ([name, { origin }]) => [name, origin])) },
    };
  }

  function list(under: Laid<Source> | undefined, over: readonly unknown[], keys: Keys, merging: Merging): Laid<Source> {
    if (typeof under?.value === "string")
      refuse(keys, `The base has ${showValue(under.value)} here, and no list to lay this over.`);
    const old: readonly unknown[] = Array.isArray(under?.value) ? under.value : [];
    if (!mergesById(old, merging) || !mergesById(over, merging)) {
      for (const [index, face] of over.entries()) if (fieldOf(face, "remove")) refuse([...keys, index], REPLACED);
      return { value: over, origin: { layer, keys } };
    }
    const entries = old.map((entry, index): Laid<Source> | undefined => under && partOf(under, index, entry));
    const places = new Map(old.map((entry, index) => [idOf(entry, merging), index]));
    places.delete(undefined);
    const known = new Set(Array.from(places.keys(), String));
    const near = (): string[] => (searches++ < MOST_SEARCHES ? Array.from(known) : []);
    for (const [index, given] of over.entries()) {
      const [id, at] = [idOf(given, merging), [...keys, index]];
      const place = places.get(id);
      // A second entry with the id is a new one: it follows a removal, or is refused as a repeat.
      places.delete(id);
      const flag = fieldOf(given, "remove");
      // A table may have a column of that name.
      const [word, remove = null] = flag && !(merging.ownNames && typeof flag[1] === "number") ? flag : [];
      if (word !== undefined && remove !== null && typeof remove !== "boolean")
        refuse([...at, word], `Expected true or false, found ${showValue(remove)}.`, "wrong-type");
      else if (remove !== true) {
        const meant = merging.id === "ruleId" && id && !known.has(id) && meantRule(given, id, near);
        if (meant)
          refuse(
            at,
            `The base has no rule ${showValue(id)}. Did you mean ${showValue(meant)}? If it is new, give it actions.`,
            "unknown-entry",
          );
        const slot = place ?? entries.length;
        entries[slot] = isRecord(given)
          ? object(entries[slot], word === undefined ? given : { ...given, [word]: undefined }, at, merging)
          : any(undefined, given, at, undefined);
      } else if (place !== undefined) entries[place] = undefined;
      else if (id === undefined) refuse(at, `The field "${merging.id}" is missing.`, "missing-field");
      else refuse(at, `This cannot be removed. ${notInBase(id, known, near, merging)}`, "unknown-entry");
    }
    const kept = entries.filter((entry) => entry !== undefined);
    return {
      value: kept.map(({ value }) => value),
      origin: { layer, keys, parts: new Map(kept.map(({ origin }, index) => [index, origin])) },
    };
  }

  function any(under: Laid<Source> | undefined, over: unknown, keys: Keys, merging: Merging | undefined): Laid<Source> {
    if (merging && !merging.id && isRecord(over)) return object(under, over, keys, merging);
    if (merging?.id && Array.isArray(over) && !sheets.has(joinPath("", ...keys).toLowerCase()))
      return list(under, over, keys, merging);
    return { value: over, origin: { layer, keys } };
  }

  return any(base, layer.config, [], CONFIG_MERGING);
}

/** Lays each layer over those after it, and remembers where every value came from. The result is not checked. */
export function stackLayers<Source extends Layer>([top, ...bases]: readonly [Source, ...Source[]]): Stack<Source> {
  const problems: (Problem & { layer: Source })[] = [];
  const [bottom = top, ...overlays] = [...bases.toReversed(), top];
  const { value: config, origin } = overlays.reduce<Laid<Source>>(
    (base, layer) => layOver(base, layer, (problem) => problems.push({ ...problem, layer })),
    { value: bottom.config, origin: { layer: bottom, keys: [] } },
  );
  function sourceOf(path: string): { layer: Source; path: string } {
    const keys = parsePath(path) ?? [];
    let [found, depth] = [origin, 0];
    for (const key of keys) {
      const part = originOf(found, key);
      if (!part) break;
      [found, depth] = [part, depth + 1];
    }
    return { layer: found.layer, path: depth === 0 ? path : joinPath("", ...found.keys, ...keys.slice(depth)) };
  }
  return { config, origin, problems, sourceOf };
}

/**
 * The config that an overlay makes of a base, for `loadGame` or a host's `publish`. Neither is changed, and the overlay's
 * `extends` is not followed. Throws a `ConfigError`, with the overlay's paths, if it removes what the base lacks.
 */
export function applyOverlay(base: unknown, overlay: unknown): unknown {
  const { config, problems } = stackLayers([{ config: sheetsOf(overlay).config }, { config: base }]);
  if (problems.length > 0) throw new ConfigError(problems.map(({ layer: _, ...problem }) => problem));
  return config;
}
