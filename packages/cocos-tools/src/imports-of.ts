import { parse } from "@babel/parser";
import { fieldAt } from "./json-file";

interface Place {
  readonly line: number;
  readonly column: number;
}

export interface Import extends Place {
  readonly specifier: string;
  /** Whether the compiler leaves nothing of it. */
  readonly typeOnly: boolean;
}

const placeOf = (at: unknown): Place => ({
  line: Number(fieldAt(at, "line") ?? 1),
  column: Number(fieldAt(at, "column") ?? 0) + 1,
});

/** The literal that names a module, if this syntax node brings one in. */
function sourceOf(node: object): unknown {
  const type = fieldAt(node, "type");
  if (type === "TSExternalModuleReference") return fieldAt(node, "expression");
  if (type === "TSImportType") return fieldAt(node, "argument");
  if (type === "CallExpression" && fieldAt(node, "callee", "name") === "require")
    return fieldAt(node, "arguments", "0");
  return fieldAt(node, "source");
}

const isType = (node: unknown) => [fieldAt(node, "importKind"), fieldAt(node, "exportKind")].includes("type");

function* importsBelow(node: unknown): Generator<Import> {
  if (typeof node !== "object" || node === null) return;
  const source = sourceOf(node);
  const specifier = fieldAt(source, "value") ?? fieldAt(source, "quasis", "0", "value", "cooked");
  if (typeof specifier === "string") {
    const names = Object.values(fieldAt(node, "specifiers") ?? {});
    const typeOnly =
      isType(node) || fieldAt(node, "type") === "TSImportType" || (names.length > 0 && names.every(isType));
    yield { specifier, typeOnly, ...placeOf(fieldAt(source, "loc", "start")) };
  }
  for (const [key, child] of Object.entries(node)) if (key !== "loc") yield* importsBelow(child);
}

/** Every module that a script imports, re-exports or requires by name, or why it cannot be read. */
export function importsOf(script: string): Import[] | (Place & { readonly fault: string }) {
  try {
    const { program } = parse(script, {
      sourceType: "unambiguous",
      createImportExpressions: true,
      plugins: ["typescript", "decorators-legacy"],
    });
    return Array.from(importsBelow(program));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return { fault: `Its imports cannot be read: ${error.message}`, ...placeOf(fieldAt(error, "loc")) };
  }
}
