import { MAX_FORMULA_LENGTH, MAX_NESTING } from "../basics/limits";
import { errorAt } from "../problems/formula-error";
import { PLAIN_NUMBERS, plainSign } from "../problems/mistyped";
import { showValue } from "../problems/problem";
import type { Postfix } from "./compile-expression";
import { FUNCTIONS, NEGATE, OPERATORS } from "./vocabulary";

/** The functions of one value that a host adds. */
export type FunctionNames = Pick<ReadonlySet<string>, "has">;

interface Call {
  readonly name: string;
  readonly position: number;
  readonly arity: number;
}

interface Bracket {
  readonly closer: string;
  readonly position: number;
  readonly call: Call | undefined;
  /** How many operators were waiting when it opened. */
  readonly outside: number;
  operands: number;
}

const LETTER = "A-Za-z_\\u00c0-\\u00d6\\u00d8-\\u00f6\\u00f8-\\u1fff\\u3040-\\ud7ff";
const TOKEN = `((?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][+-]?\\d+)?)|([${LETTER}][${LETTER}\\d]*)|[\\ud800-\\udbff].|\\S`;
const OPENERS = "([{";
const CLOSERS = ")]}";

/** How tightly each operator binds. Only `^` groups from the right. */
const RANKS: Readonly<Record<string, number>> = { "+": 1, "-": 1, "*": 2, "/": 2, "%": 2, [NEGATE]: 3, "^": 4 };

/** Each waiting operator takes a slot while the formula runs. */
const MAX_WAITING = 8 * MAX_NESTING;

/** The likely cause of a token that cannot stand where it does. `around` is it with a character on each side. */
function hintFor(token: string, around: string, bracket: Bracket | undefined): string | undefined {
  if (/^\d[,，]\d$|^ \d/.test(around) && !bracket?.call) return PLAIN_NUMBERS;
  const plain = plainSign(token);
  if (plain) return `Type the plain "${plain}".`;
  if (token === "," && !bracket?.call)
    return "A comma only separates the values of a known function, such as max(a, b).";
  return "<>=!?&|".includes(token) ? "A formula only computes a number; comparisons belong in a condition." : undefined;
}

/**
 * Parses a formula in exp4j's language, by the shunting-yard method. Throws a `FormulaError`, naming `path`, with the
 * position of bad syntax.
 */
export function parseFormula(source: string, path: string = "", added?: FunctionNames): Postfix {
  const postfix: [string, number][] = [];
  const waiting: string[] = [];
  const open: Bracket[] = [];
  let afterOperand = false;
  let afterNumber = false;
  let call: Call | undefined;

  function refuse(message: string, position: number, hint?: string): never {
    throw errorAt("syntax", message, source, position, path, hint);
  }

  /** Writes out the operators that wait in the innermost bracket and bind at least this tightly. */
  function release(rank: number): void {
    const outside = open[open.length - 1]?.outside ?? 0;
    while (waiting.length > outside && (RANKS[waiting[waiting.length - 1] ?? ""] ?? 0) >= rank)
      postfix.push([waiting.pop() ?? "", 0]);
  }

  function binary(operator: string): void {
    if (operator !== "^") release(RANKS[operator] ?? 0);
    waiting.push(operator);
  }

  if (source.length > MAX_FORMULA_LENGTH)
    refuse(`The limit of ${MAX_FORMULA_LENGTH} characters is passed`, MAX_FORMULA_LENGTH);
  const tokens = new RegExp(TOKEN, "g");
  for (let match = tokens.exec(source); match; match = tokens.exec(source)) {
    const { 0: token, 1: number, 2: name, index: position } = match;
    const opens = OPENERS.includes(token);
    const bracket = open[open.length - 1];
    const unexpected = (): never =>
      refuse(
        `Unexpected ${showValue(token)}`,
        position,
        hintFor(token, source.slice(Math.max(0, position - 1), position + 2), bracket),
      );
    if (call && token === "（") unexpected();
    if (call && !opens) break;
    if (number && (afterNumber || (number[0] === "." && /\w/.test(source.charAt(position - 1))))) unexpected();
    if (afterNumber && /^_\d/.test(token)) refuse('Unexpected "_"', position, "Write numbers without separators.");
    if (afterOperand && (number || name || opens)) binary("*");

    if (number || name) {
      const arity = added?.has(token) ? 1 : FUNCTIONS.get(token)?.arity;
      if (arity) call = { name: token, position, arity };
      else postfix.push([token, position]);
      afterOperand = !call;
    } else if (opens) {
      const closer = CLOSERS.charAt(OPENERS.indexOf(token));
      open.push({ closer, position, call, outside: waiting.length, operands: 1 });
      call = undefined;
      afterOperand = false;
    } else if (afterOperand && token === bracket?.closer) {
      release(0);
      open.pop();
      if (bracket.call) {
        const { name, position, arity } = bracket.call;
        if (bracket.operands !== arity)
          refuse(`${name} takes ${arity === 1 ? "1 value" : `${arity} values`}, not ${bracket.operands},`, position);
        postfix.push([name, position]);
      }
    } else {
      if (afterOperand && token === "," && bracket?.call) {
        release(0);
        bracket.operands++;
      } else if (afterOperand && OPERATORS.some((operator) => operator === token)) binary(token);
      else if (!afterOperand && token === "-") waiting.push(NEGATE);
      else if (afterOperand || token !== "+") unexpected();
      afterOperand = false;
    }
    afterNumber = number !== undefined;
    if (open.length > MAX_NESTING || waiting.length > MAX_WAITING)
      refuse(`Nested more than ${MAX_NESTING} deep`, position);
  }

  if (call) refuse(`${call.name} needs its value in brackets`, call.position);
  if (!afterOperand) refuse("A value is missing", source.length);
  const unclosed = open[open.length - 1];
  if (unclosed) refuse(`The closing "${unclosed.closer}" is missing for the bracket`, unclosed.position);
  release(0);
  return postfix;
}
