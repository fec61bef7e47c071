import * as z from "zod";
import { unknownName } from "../problems/nearest-name";
import { isRecord, showValue } from "../problems/problem";

type Spellings = ReadonlyMap<string, string>;

function spellingsOf(names: readonly string[]): Spellings {
  return new Map(names.flatMap((name) => [name, name.toLowerCase()].map((spelling) => [spelling, name])));
}

function respell(text: string, spellings: Spellings): string {
  return spellings.get(text) ?? spellings.get(text.toLowerCase()) ?? text;
}

/** Gives fields their proper case and drops the null ones. A second spelling of a field stays as it is, to be refused. */
function tidy(input: unknown, spellings: Spellings): unknown {
  if (!isRecord(input)) return input;
  const tidied: Record<string, unknown> = {};
  for (const key of Object.keys(input)) {
    if (input[key] === null || input[key] === undefined) continue;
    const name = respell(key, spellings);
    const taken =
      name !== key && (Object.hasOwn(tidied, name) || (Object.hasOwn(input, name) && (input[name] ?? null) !== null));
    tidied[taken ? key : name] = input[key];
  }
  return tidied;
}

/** An object whose field names match in any letter case, where `null` means absent and an unknown field is refused. */
export function object<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const spellings = spellingsOf(Object.keys(shape));
  return z.preprocess((input) => tidy(input, spellings), z.strictObject(shape));
}

/** Like `object`, but other fields pass through. */
export function openObject<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodType<z.output<z.ZodObject<Shape, z.core.$loose>>> {
  const spellings = spellingsOf(Object.keys(shape));
  return z.preprocess((input) => tidy(input, spellings), z.looseObject(shape));
}

/** Names of the author's choosing, each with a value; `null` means absent. */
export function record<Value>(value: z.ZodType<Value>): z.ZodType<Record<string, Value>> {
  return z.preprocess((input) => tidy(input, new Map()), z.record(z.string().min(1), value));
}

/** One of these words, in any letter case. */
export function choice<const Word extends string>(words: readonly Word[]): z.ZodType<Word> {
  const spellings = spellingsOf(words);
  return z.preprocess((input) => (typeof input === "string" ? respell(input, spellings) : input), z.enum(words));
}

/** One kind of object in a `tagged` union. */
export interface Variant {
  readonly type: string;
  readonly shape: z.ZodRawShape;
}

export type Tagged<Tag extends string> = { readonly [Key in Tag]: string } & { readonly [field: string]: unknown };

interface TaggedOptions<Common extends z.ZodRawShape> {
  /** Fields that every variant has. */
  readonly common?: Common;
  /** The type of an object that names none. */
  readonly fallback?: string;
  /** An object of an unknown type passes through unread. */
  readonly open?: boolean;
}

/** Objects whose field `tag` says which other fields they have. Of two variants with one name, the first is used. */
export function tagged<Tag extends string, Common extends z.ZodRawShape = z.ZodRawShape>(
  tag: Tag,
  kind: string,
  variants: readonly Variant[],
  { common, fallback, open }: TaggedOptions<Common> = {},
): z.ZodType<Tagged<Tag> & z.output<z.ZodObject<Common>>> {
  const unique = variants.filter(({ type }, index) => variants.findIndex((other) => other.type === type) === index);
  const options = unique.map(({ type, shape }) =>
    z.strictObject({ [tag]: type === fallback ? z.literal(type).optional() : z.literal(type), ...common, ...shape }),
  );
  const names = unique.map(({ type }) => type);
  const types = spellingsOf(names);
  const tagSpellings = spellingsOf([tag]);
  const fieldSpellings = new Map(options.map(({ shape }, index) => [names[index], spellingsOf(Object.keys(shape))]));
  const typeOf = (input: unknown): unknown => (isRecord(input) ? input[tag] : undefined);

  function prepare(input: unknown): unknown {
    const given = typeOf(input) ?? typeOf(tidy(input, tagSpellings)) ?? fallback;
    const type = typeof given === "string" ? respell(given, types) : "";
    const tidied = tidy(input, fieldSpellings.get(type) ?? tagSpellings);
    if (type && isRecord(tidied)) tidied[tag] = type;
    return tidied;
  }

  function explain({ code, input }: z.core.$ZodRawIssue): string | undefined {
    if (code !== "invalid_union") return undefined;
    const type = typeOf(input);
    if (type === undefined) return `The field "${tag}" is missing.`;
    return typeof type === "string"
      ? unknownName(kind, type, names, "").message
      : `Expected text, found ${showValue(type)}.`;
  }

  function isUnknown(input: unknown): boolean {
    const type = typeOf(input);
    return typeof type === "string" && !fieldSpellings.has(type);
  }

  const [first = z.strictObject({}), ...rest] = options;
  const known = z.discriminatedUnion(tag, [first, ...rest], { error: explain });
  const unread = z.custom(isUnknown, { abort: true, params: { otherBranch: true } });
  return z.preprocess(prepare, open ? z.union([known, unread]) : known).pipe(z.custom());
}
