import { Parser } from "expr-eval-fork";
import { FormulaError, type FormulaErrorCode } from "../formula-error";
import { showValue } from "../problems/problem";
import { computedTerm, constantOf, constantTerm, createEnv, readTerm, slotTerm, type Term, withSteps } from "../term";
import { negate, OPERATORS, type Operation } from "./operations";
import { type Atom, scan } from "./scan";

/** Where a formula's variables live. */
export interface Slots {
  /** The slot of a variable that the formula reads at this position. */
  variable(name: string, position: number): number;
  newSlot(): number;
}

interface Instruction {
  readonly type: "IVAR" | "IOP1" | "IOP2" | "IFUNCALL";
  readonly value: string;
}

interface Operand {
  readonly term: Term;
  readonly position: number;
  readonly height: number;
}

/** Closures call closures, so a subtree this tall is worked out first, into a slot: the stack stays shallow. */
const MAX_HEIGHT = 100;

const NO_VARIABLES = /* @__PURE__ */ createEnv(0);
const UNUSED = /* @__PURE__ */ constantTerm(0);

/** The parser's reverse Polish form, which its type declarations leave out. */
function reversePolish(text: string): readonly Instruction[] {
  return Reflect.get(new Parser().parse(text), "tokens");
}

/** Works out an operation on constants now. One that fails is left to fail if it is ever read. */
function fold(term: Term): Term {
  try {
    return constantTerm(readTerm(term, NO_VARIABLES));
  } catch {
    return term;
  }
}

/** Compiles a formula into closures. Throws a `FormulaError` on bad syntax; the term throws one when it has no value. */
export function compileExpression(source: string, path: string, slots: Slots): Term {
  function fail(code: FormulaErrorCode, message: string, position: number, hint?: string): never {
    const placed = `${message} at character ${position + 1} of ${showValue(source)}.`;
    throw new FormulaError(code, hint ? `${placed} ${hint}` : placed, position, path);
  }
  const { text, atoms } = scan(source, (message, position, hint) => fail("syntax", message, position, hint));
  const stack: Operand[] = [];
  const calls: Atom[] = [];
  const steps: { slot: number; term: Term }[] = [];

  function apply(operation: Operation | undefined): void {
    if (!operation) return;
    const operands = stack.splice(-operation.arity);
    const [a = UNUSED, b = UNUSED, c = UNUSED] = operands.map(({ term }) => term);
    const divisorPosition = operands[operands.length - 1]?.position ?? 0;
    let term = operation.build(() => fail("division-by-zero", "Division by zero", divisorPosition), a, b, c);
    let height = 1 + Math.max(...operands.map((operand) => operand.height));
    if (operands.every((operand) => constantOf(operand.term) !== undefined)) term = fold(term);
    if (term.run && height > MAX_HEIGHT) {
      const slot = slots.newSlot();
      steps.push({ slot, term });
      term = slotTerm(slot);
      height = 0;
    }
    stack.push({ term, position: operands[0]?.position ?? 0, height });
  }

  for (const { type, value } of reversePolish(text)) {
    const atom = type === "IVAR" ? atoms[Number(value.slice(1))] : undefined;
    if (atom?.operation) calls.push(atom);
    else if (atom) {
      const term =
        atom.value === undefined ? slotTerm(slots.variable(atom.text, atom.position)) : constantTerm(atom.value);
      stack.push({ term, position: atom.position, height: 0 });
    } else if (type === "IFUNCALL") apply(calls.pop()?.operation);
    else if (type === "IOP2") apply(OPERATORS.get(value));
    else if (value === "-") apply(negate);
  }

  return finite(withSteps(steps, stack[0]?.term ?? UNUSED), showValue(source), path);
}

/** Makes a term fail where it would be infinite or not a number. Variables are finite: their hosts see to that. */
export function finite(term: Term, what: string, path: string): Term {
  if (term.run === undefined && Number.isFinite(term.value)) return term;
  return computedTerm((env) => {
    const value = readTerm(term, env);
    if (Number.isFinite(value)) return value;
    throw new FormulaError("not-finite", `${what} gives ${value}, which is not a finite number.`, 0, path);
  });
}
