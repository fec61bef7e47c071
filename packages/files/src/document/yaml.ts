import { isRecord, type PathKey } from "@dice/formula/runtime";
import { Composer, type CST, isAlias, isMap, isScalar, Lexer, type ParsedNode, Parser, type YAMLMap } from "yaml";
import { type Document, makeDocument, type Outline, setField } from "./document";
import { MAX_DEPTH, MAX_FILE_SIZE, TOO_DEEP, TOO_LARGE } from "./limits";
import { refuse } from "./problems";
import { Source } from "./source";

/** How many values aliases may add to a document, written out. */
export const MAX_ALIASED_VALUES = 1_000_000;

const ODD_SPACE = /[^\S \t\r\n]/;

/** A value, where it is written, and how many values and levels it has with its aliases written out. */
interface Read {
  readonly value: unknown;
  readonly outline: Outline;
  readonly size: number;
  readonly height: number;
}

/** The parser keeps its own stack, so depth is checked here, before anything recurses. */
function* tokensOf(source: Source): Generator<CST.Token> {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(source.text.replace(/\r(?!\n)/g, "\n"))) {
    yield* parser.next(lexeme);
    if (parser.stack.length > MAX_DEPTH + 2) source.stop(parser.offset, "limit", TOO_DEEP);
  }
  yield* parser.end();
}

function compose(source: Source): ParsedNode {
  // The library's own check for repeated keys takes quadratic time.
  const composer = new Composer({ schema: "core", uniqueKeys: false, resolveKnownTags: false, merge: false });
  const documents = Array.from(composer.compose(tokensOf(source), true, source.text.length));
  for (const { errors, warnings } of documents) {
    const faults = [...errors, ...warnings.filter(({ code }) => code === "TAG_RESOLVE_FAILED")];
    for (const { pos, message } of faults) {
      const [line = ""] = source.text.slice(pos[0], pos[0] + 200).split("\n");
      source.report(
        pos[0],
        "syntax",
        `${message}.${ODD_SPACE.test(line) ? " The line has a no-break or other unusual space." : ""}`,
      );
    }
  }
  source.requireSound();
  const [first, second] = documents.flatMap(({ contents }) =>
    contents && contents.range[1] > contents.range[0] ? [contents] : [],
  );
  if (second) source.stop(second.range[0], "syntax", "A second YAML document starts here; a file may hold only one.");
  return first ?? source.stop(0, "empty", "The file is empty.");
}

function readTree(source: Source, root: ParsedNode): Read {
  const anchors = new Map<string, Read>();
  let aliased = 0;

  function container(value: unknown, node: ParsedNode, parts: Map<PathKey, Outline>, children: Read[]): Read {
    const size = children.reduce((sum, child) => sum + child.size, 1);
    const height = children.reduce((most, child) => Math.max(most, child.height), 0) + 1;
    if (height > MAX_DEPTH) source.stop(node.range[0], "limit", TOO_DEEP);
    return { value, outline: { start: node.range[0], end: node.range[1], parts }, size, height };
  }

  function readMap(node: YAMLMap.Parsed): Read {
    const object: Record<string, unknown> = {};
    const parts = new Map<PathKey, Outline>();
    const merged: [unknown, Outline | undefined][] = [];
    const children = node.items.map(({ key, value }) => {
      const [keyStart, keyEnd] = key.range;
      const { value: name } = read(key);
      if (typeof name === "object") source.report(keyStart, "syntax", "A key must be a name or a number.");
      const child = value ? read(value) : { value: null, outline: { start: keyEnd, end: keyEnd }, size: 1, height: 0 };
      const field = isScalar(key) ? key.source : typeof name === "object" ? "" : String(name);
      if (field === "<<" && isScalar(key) && key.type === "PLAIN") {
        const bases = Array.isArray(child.value) ? child.value : [child.value];
        if (!bases.every(isRecord)) source.report(keyStart, "syntax", "<< can only merge in objects.");
        for (const [index, base] of bases.entries())
          merged.push([base, Array.isArray(child.value) ? child.outline.parts?.get(index) : child.outline]);
      } else {
        if (parts.has(field)) source.reportRepeat(keyStart, field);
        setField(object, field, child.value);
        parts.set(field, { ...child.outline, keyStart });
      }
      return child;
    });
    for (const [base, outline] of merged) {
      for (const [field, value] of isRecord(base) ? Object.entries(base) : []) {
        const part = outline?.parts?.get(field);
        if (!part || parts.has(field)) continue;
        setField(object, field, value);
        parts.set(field, part);
      }
    }
    return container(object, node, parts, children);
  }

  function readNode(node: ParsedNode): Read {
    const [start, end] = node.range;
    if (isScalar(node)) return { value: node.value, outline: { start, end }, size: 1, height: 0 };
    if (isMap(node)) return readMap(node);
    if (isAlias(node)) {
      const target = anchors.get(node.source);
      if (!target) source.stop(start, "syntax", `The alias *${node.source} needs a finished &${node.source} above it.`);
      aliased += target.size;
      if (aliased > MAX_ALIASED_VALUES)
        source.stop(start, "limit", `Aliases repeat more values than the limit of ${MAX_ALIASED_VALUES}.`);
      return { ...target, outline: { start, end, parts: target.outline.parts } };
    }
    const children = node.items.map(read);
    const parts = new Map<PathKey, Outline>(children.map(({ outline }, index) => [index, outline]));
    return container(
      children.map(({ value }) => value),
      node,
      parts,
      children,
    );
  }

  function read(node: ParsedNode): Read {
    if (node.anchor) anchors.delete(node.anchor);
    const result = readNode(node);
    if (node.anchor) anchors.set(node.anchor, result);
    return result;
  }

  return read(root);
}

/** Reads one YAML 1.2 document, with anchors and `<<` merges. Throws a `FileError` with every syntax error. */
export function parseYaml(text: string, file: string): Document {
  if (text.length > MAX_FILE_SIZE) refuse({ file }, "limit", TOO_LARGE);
  const source = new Source(text, file);
  const { value, outline } = readTree(source, compose(source));
  source.requireSound();
  return makeDocument(source, "yaml", value, () => outline);
}
