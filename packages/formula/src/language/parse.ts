import { Parser } from "expr-eval-fork";
import { errorAt } from "../problems/formula-error";
import type { Postfix } from "./compile-expression";
import { type FunctionNames, scan } from "./scan";
import { NEGATE } from "./vocabulary";

interface Token {
  readonly type: "IVAR" | "IOP1" | "IOP2" | "IFUNCALL";
  readonly value: string;
}

const parser = /* @__PURE__ */ new Parser();

/** The parser's reverse Polish form, which its type declarations leave out. */
function tokensOf(text: string): readonly Token[] {
  return Reflect.get(parser.parse(text), "tokens");
}

/** Parses a formula in exp4j's language. Throws a `FormulaError`, naming `path`, with the position of bad syntax. */
export function parseFormula(source: string, path: string = "", added?: FunctionNames): Postfix {
  const { text, atoms } = scan(source, added, (message, position, hint) => {
    throw errorAt("syntax", message, source, position, path, hint);
  });
  const postfix: [string, number][] = [];
  const calls: [string, number][] = [];
  for (const { type, value } of tokensOf(text)) {
    const atom = type === "IVAR" ? atoms[Number(value.slice(1))] : undefined;
    if (atom) (atom.operation ? calls : postfix).push([atom.text, atom.position]);
    else if (type === "IFUNCALL") postfix.push(...calls.splice(-1));
    else if (type === "IOP2" || value === "-") postfix.push([type === "IOP2" ? value : NEGATE, 0]);
  }
  return postfix;
}
