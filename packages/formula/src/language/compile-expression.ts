import { execute, type Instruction } from "./execute";
import { computedTerm, constantTerm, slotTerm, type Term } from "./term";
import { CONSTANTS, calling, type Operation, operationOf } from "./vocabulary";

/** A formula's tokens in reverse Polish order, each with its position in the text. Built games store these. */
export type Postfix = readonly (readonly [token: string, position: number])[];

/** Where a formula's variables live. */
export interface Slots {
  /** The slot of a variable that the formula reads at this position. */
  variable(name: string, position: number): number;
  newSlot(): number;
  /** A function of one value that the host adds. */
  functionOf?(name: string): ((x: number) => number) | undefined;
}

interface Operand {
  readonly slot: number;
  readonly constant: number;
  readonly position: number;
}

const UNUSED: Operand = { slot: -1, constant: 0, position: 0 };

/** Compiles a parsed formula. The term throws a `FormulaError` when it has no value. */
export function compileExpression(source: string, postfix: Postfix, path: string, slots: Slots): Term {
  return compileInto(source, postfix, path, slots, []);
}

/** The same, leaving its steps in `instructions`. */
export function compileInto(
  source: string,
  postfix: Postfix,
  path: string,
  slots: Slots,
  instructions: Instruction[],
): Term {
  const stack: Operand[] = [];
  /** By depth in the stack. */
  const temporaries: number[] = [];

  /** An operation on constants is worked out now; one that fails is left to fail if it is ever read. */
  function emit({ opcode, call }: Omit<Operation, "arity">, depth: number, a: Operand, b?: Operand): Operand {
    const { slot: bSlot, constant: bConstant } = b ?? UNUSED;
    const { position } = b ?? a;
    const step = { opcode, call, aSlot: a.slot, aConstant: a.constant, bSlot, bConstant, to: 0, position };
    if (a.slot < 0 && bSlot < 0) {
      try {
        return {
          slot: -1,
          constant: execute({ source, path, instructions: [step] }, new Float64Array(1)),
          position: a.position,
        };
      } catch {}
    }
    temporaries[depth] ??= slots.newSlot();
    step.to = temporaries[depth];
    instructions.push(step);
    return { slot: step.to, constant: 0, position: a.position };
  }

  for (const [token, position] of postfix) {
    const added = slots.functionOf?.(token);
    const operation = added ? calling(added) : operationOf(token);
    if (operation) {
      const [a = UNUSED, b, c] = stack.splice(-operation.arity);
      const depth = stack.length;
      stack.push(
        b && c ? emit(operation, depth, b, emit({ opcode: "min" }, depth, a, c)) : emit(operation, depth, a, b),
      );
    } else {
      const constant = /^[\d.]/.test(token) ? Number(token) : CONSTANTS.get(token);
      stack.push({
        slot: constant === undefined ? slots.variable(token, position) : -1,
        constant: constant ?? 0,
        position,
      });
    }
  }

  const [only = UNUSED] = stack;
  if (instructions.length === 0 && only.slot >= 0) return slotTerm(only.slot);
  if (instructions.length === 0 && Number.isFinite(only.constant)) return constantTerm(only.constant);
  // A lone number that is too large, such as 1e999, fails when it is read, as any other value would.
  if (instructions.length === 0) emit({ opcode: "+" }, 0, only, UNUSED);
  const program = { source, path, instructions };
  return computedTerm((env) => execute(program, env.values));
}
