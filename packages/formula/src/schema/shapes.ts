import * as z from "zod";
import { fieldHint } from "../problems/mistyped";
import { unknownName } from "../problems/nearest-name";
import { isRecord, showValue } from "../problems/problem";

type Spellings = ReadonlyMap<string, string>;

/** The fields of a type that nobody registered cannot be told from stray text. */
const EVERY_FIELD = { has: (): boolean => true };

function spellingsOf(names: readonly string[]): Spellings {
  return new Map(names.flatMap((name) => [name, name.toLowerCase()].map((spelling) => [spelling, name])));
}

function respell(text: string, spellings: Spellings): string {
  return spellings.get(text) ?? spellings.get(text.toLowerCase()) ?? text;
}

/**
 * Gives fields their proper case and drops the `known` ones that are null. Any other key stays to be refused, as does a
 * second spelling of a field: YAML makes a null key of stray text, such as the 500 of `{ coins: 1,500 }`.
 */
function tidy(input: unknown, spellings: Spellings, known: Pick<Spellings, "has"> = spellings): unknown {
  if (!isRecord(input)) return input;
  const tidied: Record<string, unknown> = {};
  for (const key of Object.keys(input)) {
    if (input[key] === undefined || (input[key] === null && known.has(key.toLowerCase()))) continue;
    const name = respell(key, spellings);
    const taken =
      name !== key && (Object.hasOwn(tidied, name) || (Object.hasOwn(input, name) && (input[name] ?? null) !== null));
    tidied[taken ? key : name] = input[key];
  }
  return tidied;
}

function refuseEmptyEntries({ value, issues }: z.core.ParsePayload<Record<string, unknown>>): void {
  for (const key of Object.keys(value))
    if (value[key] === null) issues.push({ code: "custom", input: null, path: [key] });
}

/** An object whose field names match in any letter case. A null field is absent, and an unknown one is refused. */
export function object<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const spellings = spellingsOf(Object.keys(shape));
  return z.preprocess((input) => tidy(input, spellings), z.strictObject(shape));
}

/** Like `object`, but other fields pass through if they have a value. */
export function openObject<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodType<z.output<z.ZodObject<Shape, z.core.$loose>>> {
  const spellings = spellingsOf(Object.keys(shape));
  return z.preprocess((input) => tidy(input, spellings), z.looseObject(shape).check(refuseEmptyEntries));
}

/** Names of the author's choosing, each with a value that is not null. */
export function record<Value>(value: z.ZodType<Value>): z.ZodType<Record<string, Value>> {
  return z.preprocess((input) => tidy(input, new Map()), z.record(z.string().min(1), value).check(refuseEmptyEntries));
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
  // A C# model has the fields of every variant, and writes those that it does not use as null.
  const anyField = spellingsOf(options.flatMap(({ shape }) => Object.keys(shape)));
  const typeOf = (input: unknown): unknown => (isRecord(input) ? input[tag] : undefined);

  function prepare(input: unknown): unknown {
    const given = typeOf(input) ?? typeOf(tidy(input, tagSpellings)) ?? fallback;
    const type = typeof given === "string" ? respell(given, types) : "";
    const spellings = fieldSpellings.get(type);
    const tidied = tidy(input, spellings ?? tagSpellings, type && !spellings ? EVERY_FIELD : anyField);
    if (type && isRecord(tidied)) tidied[tag] = type;
    return tidied;
  }

  function explain({ code, input }: z.core.$ZodRawIssue): string | undefined {
    if (code !== "invalid_union") return undefined;
    const type = typeOf(input);
    if (type === undefined) {
      const mistyped = Object.keys(input ?? {}).find((key) => key.startsWith(tag));
      return `The field "${tag}" is missing. ${fieldHint(mistyped ?? "") ?? ""}`.trim();
    }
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
