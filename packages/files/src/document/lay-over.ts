import { CONFIG_MERGING, type Merging } from "@dice/core/engine";
import { isRecord, joinPath, type Problem, showValue, unknownName } from "@dice/formula/runtime";
import { fieldOf, valueAt } from "./fields";
import { checkReplacing, type Entry, entriesOf, entriesUnder, keptOf } from "./lay-faces";
import {
  type Fields,
  idOf,
  type Keys,
  type Laid,
  type Layer,
  type Laying,
  type Origin,
  partOf,
  spellingCheck,
  takeFlag,
} from "./laying";
import { MAX_COMPARISONS } from "./near-names";
import { isRange } from "./ranges";

const EMPTY_LIST =
  "An empty list changes nothing. To drop one of the base's entries, list its id with remove: true; to drop them all, write null.";
const EMPTY_OBJECT = "An empty object changes nothing. To drop the base's, or one of its fields, write null for that.";
const RANGE_AS_KEY =
  "A key names one face, and is no range. List each face that changes; for one new face of this name, write new: true.";
const ALWAYS_MATCHES = "As a new rule it would match every roll. If that is meant, write new: true beside it.";

/** Whether a rule has a short field such as `grant`, and no test: it reads as a change to a rule that the base may have renamed. */
function onlyChangesOutcome(rule: Fields): boolean {
  const has = (...names: string[]): boolean => names.some((name) => fieldOf(rule, name));
  return has("grant", "flat", "set", "add", "goTo") && !has("when", "matcher");
}

/** What two spellings of one field have in common. */
function nameOf(name: string, { ownNames, brackets }: Merging): string {
  if (brackets) return brackets === "index" ? name.replace(/\s/g, "") : name.replace(/\s*\(.*/s, "");
  return ownNames ? name : name.toLowerCase();
}

/** Whether a value is an object that merges, and not a provider or a plain value in its place. */
export function mergesByField(value: unknown, { shortFor }: Merging): value is Fields {
  return isRecord(value) && !(shortFor && fieldOf(value, "type"));
}

/** How a field of an object merges, if it does. */
export function mergingOf({ parts = {}, each }: Merging, name: string): Merging | undefined {
  const [known] = fieldOf(parts, name) ?? [];
  return known === undefined ? each : parts[known];
}

function layObject<Source>(
  laying: Laying<Source>,
  under: Laid<Source> | undefined,
  over: Fields,
  keys: Keys,
  merging: Merging,
  hasNewNames: boolean,
): Laid<Source> {
  const fields = new Map<string, Laid<Source> & { written: string }>();
  if (isRecord(under?.value))
    for (const [written, value] of Object.entries(under.value)) {
      const name = nameOf(written, merging);
      // A second spelling in the base stays, to be refused when the result is loaded.
      fields.set(fields.has(name) ? ` ${written}` : name, { written, ...partOf(under, written, value, name) });
    }
  // The format's own fields need no check here: loading refuses one that is unknown.
  const isChecked = (merging.ownNames || merging.openNames) && !hasNewNames && !merging.isWords;
  const kept = (): string[] =>
    Object.keys(under?.value ?? {}).flatMap((name) => (over[name] === null ? [] : nameOf(name, merging)));
  const checkSpelling = spellingCheck(laying, kept, "name");
  const given = new Set<string>();
  for (const [written, value] of Object.entries(over)) {
    if (value === undefined) continue;
    const [name, at] = [nameOf(written, merging), [...keys, written]];
    const old = fields.get(name);
    if (!old && isChecked) checkSpelling(name, at);
    if (given.has(name)) laying.refuse(at, "repeated-field", `The field ${showValue(written)} is given twice.`);
    else if (value === null && old) fields.delete(name);
    else {
      const laid = layAny(laying, old, value, at, mergingOf(merging, written));
      fields.set(name, { written: (merging.brackets ? written : old?.written) ?? written, ...laid });
    }
    given.add(name);
  }
  const parts = new Map<string, Origin<Source>>();
  for (const [name, { written, origin }] of fields)
    parts.set(name, origin).set(merging.brackets ? written : name, origin);
  return {
    value: Object.fromEntries(Array.from(fields.values(), ({ written, value }) => [written, value])),
    origin: { layer: laying.layer, keys, parts },
  };
}

function layList<Source>(
  laying: Laying<Source>,
  under: Laid<Source> | undefined,
  over: readonly unknown[],
  keys: Keys,
  merging: Merging,
): Laid<Source> {
  const { layer, refuse, budget } = laying;
  const entries: (Entry<Source> | undefined)[] = under ? entriesOf(under, merging) : [];
  const old = entries.map((entry) => entry?.value);
  if (merging.id === "key" && !over.every(isRecord)) {
    checkReplacing(laying, old, over, keys);
    return { value: over, origin: { layer, keys } };
  }
  if (typeof under?.value === "string" && old.length === 0)
    refuse(keys, "bad-value", `The base has ${showValue(under.value)} here, and no list to lay this over.`);
  if (over.length === 0 && old.length > 0) refuse(keys, "empty-entry", EMPTY_LIST);

  /** Where the base's entries are, until the overlay has named them. */
  const places = new Map<string | undefined, number[]>();
  for (const [index, entry] of old.entries()) {
    const id = idOf(entry, merging);
    const same = places.get(id) ?? [];
    same.push(index);
    if (id !== undefined) places.set(id, same);
  }
  const known = new Set(Array.from(places.keys(), String));
  const removed = new Set(over.flatMap((each) => (fieldOf(each, "remove")?.[1] === true ? idOf(each, merging) : [])));
  const checkSpelling = spellingCheck(
    laying,
    () => Array.from(known).filter((id) => !removed.has(id)),
    `${merging.id}`,
  );

  function whyUnknown(id: string): string {
    if (known.size === 0) return "The base has no entries here. Check the id of the entry that holds this list.";
    if (known.has(id)) return `${showValue(id)} is given twice.`;
    budget.left -= known.size;
    return unknownName(`${merging.id}`, id, budget.left < 0 ? [] : Array.from(known), "").message;
  }

  for (const [index, given] of over.entries()) {
    const [id, at] = [idOf(given, merging), [...keys, index]];
    if (!isRecord(given)) {
      entries.push({ value: given, origin: { layer, keys: at } });
      continue;
    }
    const slots = places.get(id) ?? [];
    places.delete(id);
    const [isRemoved, rest] = takeFlag(laying, given, "remove", at, merging);
    const [isNew, fields] = takeFlag(laying, rest, "new", at, merging);
    if (isRemoved === undefined || isNew === undefined) continue;
    const before = slots.flatMap((slot) => entries[slot] ?? []);
    for (const slot of slots) entries[slot] = undefined;
    if (isRemoved) {
      if (id === undefined) refuse(at, "missing-field", `The field "${merging.id}" is missing.`);
      else if (slots.length === 0) refuse(at, "unknown-entry", `This cannot be removed. ${whyUnknown(id)}`);
    } else if (slots.length > 0) {
      // In a table's row, the mark is also for a new column.
      if (isNew && !merging.ownNames)
        refuse(at, "bad-value", `The base already has ${showValue(id)}. Take out new: true to change it.`);
      for (const [position, entry] of entriesUnder(before, fields, merging).entries())
        entries[slots[position] ?? 0] = layObject(laying, entry, fields, at, merging, isNew);
    } else {
      // Loading refuses any other repeated id, but a repeated face would add to the first.
      if (id !== undefined && known.has(id) && !removed.has(id) && merging.id === "key")
        refuse(at, "bad-value", `The face ${showValue(id)} is given twice. Give it once, with its whole weight.`);
      if (id !== undefined && !known.has(id) && !isNew && !merging.ownNames) {
        if (merging.id === "key" && isRange(id)) refuse(at, "unknown-entry", RANGE_AS_KEY);
        else if (merging.id === "ruleId" && known.size > 0 && onlyChangesOutcome(fields))
          refuse(at, "unknown-entry", `${whyUnknown(id)} ${ALWAYS_MATCHES}`);
        else checkSpelling(id, at);
      }
      entries.push(layObject(laying, undefined, fields, at, merging, isNew));
    }
  }
  const kept = keptOf(entries);
  return {
    value: kept.map(({ value }) => value),
    origin: { layer, keys, parts: new Map(kept.map(({ origin }, index) => [index, origin])) },
  };
}

/** One of the two is an object, and the other a plain value. The overlay's wins, unless that would drop something in silence. */
function layOtherForm<Source>(
  laying: Laying<Source>,
  under: Laid<Source>,
  over: unknown,
  keys: Keys,
  merging: Merging,
): Laid<Source> {
  const field = merging.shortFor === true ? laying.defaultResource : `${merging.shortFor}`;
  if (!mergesByField(over, merging)) {
    const other = Object.keys(under.value ?? {}).find((name) => nameOf(name, merging) !== field);
    const drop = merging.ownNames ? `, and ${other}: null beside it to drop that` : "";
    const value = over === "required" ? "null" : typeof over === "number" ? over : "…";
    const message = `The base also has ${showValue(other)} here, which this would drop. Write { ${field}: ${value} }${drop}.`;
    if (other !== undefined) laying.refuse(keys, "bad-value", message);
    return { value: over, origin: { layer: laying.layer, keys } };
  }
  const asFields = { ...under, value: { [field]: under.value } };
  if (merging.isWords && under.value !== null) return layAny(laying, asFields, over, keys, merging);
  if (under.value === null || !merging.ownNames) return layAny(laying, undefined, over, keys, merging);
  if (!Object.hasOwn(over, field)) {
    const message = `The base pays ${field} here. Write its amount beside these to keep it, or ${field}: null to drop it.`;
    laying.refuse(keys, "bad-value", message);
  }
  return layAny(laying, asFields, over, keys, merging);
}

function layAny<Source>(
  laying: Laying<Source>,
  under: Laid<Source> | undefined,
  over: unknown,
  keys: Keys,
  merging: Merging | undefined,
): Laid<Source> {
  if (
    merging?.shortFor &&
    under &&
    over !== null &&
    mergesByField(over, merging) !== mergesByField(under.value, merging)
  )
    return layOtherForm(laying, under, over, keys, merging);
  if (merging && !merging.id && mergesByField(over, merging)) {
    const changesNothing = Object.keys(over).length === 0 && Object.keys(under?.value ?? {}).length > 0;
    if (changesNothing && keys.length > 0) laying.refuse(keys, "empty-entry", EMPTY_OBJECT);
    const takesMark = merging.ownNames || (merging.openNames && under && !fieldOf(under.value, "new"));
    const [hasNewNames = false, fields] = takesMark ? takeFlag(laying, over, "new", keys, merging) : [false, over];
    return layObject(laying, under, fields, keys, merging, hasNewNames);
  }
  if (merging?.id && Array.isArray(over) && !laying.sheets.has(joinPath("", ...keys).toLowerCase()))
    return layList(laying, under, over, keys, merging);
  return { value: over, origin: { layer: laying.layer, keys } };
}

/** Lays one overlay over its base. What cannot be laid over is reported at the overlay's own path. */
export function layOver<Source extends Layer>(
  base: Laid<Source>,
  layer: Source,
  report: (problem: Problem) => void,
): Laid<Source> {
  const resourceOf = (config: unknown): unknown => valueAt(config, ["defaultReward", "resource"]);
  const laying: Laying<Source> = {
    defaultResource: String(resourceOf(layer.config) ?? resourceOf(base.value) ?? "coins"),
    layer,
    sheets: new Set(layer.sheets?.map(({ path }) => path.toLowerCase())),
    budget: { left: MAX_COMPARISONS },
    refuse: (keys, code, message) => report({ code, path: joinPath("", ...keys), message }),
  };
  return layAny(laying, base, layer.config, [], CONFIG_MERGING);
}
