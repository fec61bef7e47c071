import { MAX_FORMULA_LENGTH, MAX_NESTING } from "../basics/limits";
import { PLAIN_NUMBERS, plainSign } from "../problems/mistyped";
import { showValue } from "../problems/problem";
import { FUNCTIONS, OPERATORS, type Operation } from "./vocabulary";

/** A number, variable or function of the formula. */
export interface Atom {
  readonly text: string;
  readonly position: number;
  readonly operation: Operation | undefined;
}

/** A formula in the few forms on which exp4j and expr-eval agree. The name `a7` in `text` stands for `atoms[7]`. */
export interface Scanned {
  readonly text: string;
  readonly atoms: readonly Atom[];
}

/** The functions of one value that a host adds. */
export type FunctionNames = Pick<ReadonlySet<string>, "has">;

const ADDED_FUNCTION: Operation = { arity: 1, opcode: "call" };

interface Bracket {
  readonly closer: string;
  readonly position: number;
  readonly call: Atom | undefined;
  /** The signs and powers that were waiting for an operand when it opened. */
  readonly waiting: number;
  operands: number;
}

const LETTER = "A-Za-z_\\u00c0-\\u00d6\\u00d8-\\u00f6\\u00f8-\\u1fff\\u3040-\\ud7ff";
const TOKEN = `((?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][+-]?\\d+)?)|([${LETTER}][${LETTER}\\d]*)|[\\ud800-\\udbff].|\\S`;
const OPENERS = "([{";
const CLOSERS = ")]}";

/** Each waiting sign or power is a level of recursion in the parser. */
const MAX_WAITING = 4 * MAX_NESTING;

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
 * Renames every atom, makes all brackets round and writes implicit products out.
 * It refuses all bad syntax itself, because only here are positions in the author's text known.
 */
export function scan(
  source: string,
  added: FunctionNames | undefined,
  refuse: (message: string, position: number, hint?: string) => never,
): Scanned {
  if (source.length > MAX_FORMULA_LENGTH)
    refuse(`The limit of ${MAX_FORMULA_LENGTH} characters is passed`, MAX_FORMULA_LENGTH);
  const tokens = new RegExp(TOKEN, "g");
  const atoms: Atom[] = [];
  const open: Bracket[] = [];
  let text = "";
  let afterOperand = false;
  let afterNumber = false;
  let call: Atom | undefined;
  let waiting = 0;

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
    if (afterOperand && (number || name || opens)) {
      text += "*";
      waiting = bracket?.waiting ?? 0;
    }

    if (number || name) {
      const atom = { text: token, position, operation: added?.has(token) ? ADDED_FUNCTION : FUNCTIONS.get(token) };
      text += `a${atoms.push(atom) - 1}`;
      call = atom.operation && atom;
      afterOperand = !call;
    } else if (opens) {
      open.push({ closer: CLOSERS.charAt(OPENERS.indexOf(token)), position, call, waiting, operands: 1 });
      text += "(";
      call = undefined;
      afterOperand = false;
    } else if (afterOperand && token === bracket?.closer) {
      const arity = bracket.call?.operation?.arity ?? 1;
      if (bracket.call && bracket.operands !== arity) {
        const wanted = arity === 1 ? "1 value" : `${arity} values`;
        refuse(`${bracket.call.text} takes ${wanted}, not ${bracket.operands},`, bracket.call.position);
      }
      open.pop();
      text += ")";
      waiting = bracket.waiting;
    } else {
      if (afterOperand && token === "," && bracket?.call) bracket.operands++;
      else if (!(afterOperand ? OPERATORS.some((operator) => operator === token) : token === "+" || token === "-"))
        unexpected();
      waiting = afterOperand && token !== "^" ? (bracket?.waiting ?? 0) : waiting + 1;
      text += token;
      afterOperand = false;
    }
    afterNumber = number !== undefined;
    if (open.length > MAX_NESTING || waiting > MAX_WAITING) refuse(`Nested more than ${MAX_NESTING} deep`, position);
  }

  if (call) refuse(`${call.text} needs its value in brackets`, call.position);
  if (!afterOperand) refuse("A value is missing", source.length);
  const unclosed = open.pop();
  if (unclosed) refuse(`The closing "${unclosed.closer}" is missing for the bracket`, unclosed.position);
  return { text, atoms };
}
