import { yamlLanguage } from "@codemirror/lang-yaml";
import { isRecord, type PathKey } from "@dice/formula/runtime";
import { getLocation, parse } from "jsonc-parser";

/** Where the cursor is in a config that may be half typed. */
export interface Cursor {
  /** As much of the config as can be made out. */
  readonly root: unknown;
  /** The value that the cursor is in or, at a field's name, the object. */
  readonly path: readonly PathKey[];
  readonly atName: boolean;
}

const MARK = "cursor0mark";

function findMark(value: unknown, path: readonly PathKey[]): Omit<Cursor, "root"> | undefined {
  if (typeof value === "string") return value.includes(MARK) ? { path, atName: false } : undefined;
  const parts: [PathKey, unknown][] = Array.isArray(value)
    ? [...value.entries()]
    : isRecord(value)
      ? Object.entries(value)
      : [];
  for (const [key, part] of parts) {
    const found = String(key).includes(MARK) ? { path, atName: true } : findMark(part, [...path, key]);
    if (found) return found;
  }
  return undefined;
}

type SyntaxNode = ReturnType<typeof yamlLanguage.parser.parse>["topNode"];

/** What the editor's own syntax tree makes of a node, broken or not. Every scalar is text, and an alias is nothing. */
function readNode(node: SyntaxNode | null, text: string): unknown {
  if (!node) return null;
  if (node.name.endsWith("Literal")) return text.slice(node.from, node.to).replace(/^["']|["']$/g, "");
  if (node.name.endsWith("Sequence")) return node.getChildren("Item").map((item) => readNode(item, text));
  if (node.name.endsWith("Mapping"))
    return Object.fromEntries(
      node.getChildren("Pair").map((pair) => [readNode(pair.getChild("Key"), text), readNode(pair, text)]),
    );
  for (let child = node.firstChild; child; child = child.nextSibling) {
    const value = child.name === "Key" ? null : readNode(child, text);
    if (value !== null) return value;
  }
  return null;
}

function yamlCursor(text: string, offset: number): Cursor | undefined {
  const before = text.slice(0, offset);
  // A word that is alone on its line would otherwise be read as the end of the value above it.
  const isAlone =
    /(?:^|\n)[ -]*[\w$]*$/.test(before.slice(-200)) && /^ *(?:\n|$)/.test(text.slice(offset, offset + 200));
  try {
    const marked = before + MARK + (isAlone ? ":" : "") + text.slice(offset);
    const root = readNode(yamlLanguage.parser.parse(marked).topNode, marked);
    const found = findMark(root, []);
    return found && { root, ...found };
  } catch {
    // Nested deeper than the stack.
    return undefined;
  }
}

export function cursorAt(text: string, offset: number, isYaml: boolean): Cursor | undefined {
  if (isYaml) return yamlCursor(text, offset);
  const { path, isAtPropertyKey } = getLocation(text, offset);
  return { root: parse(text), path: isAtPropertyKey ? path.slice(0, -1) : path, atName: isAtPropertyKey };
}
