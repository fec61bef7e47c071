import { errorAt, notFinite } from "../problems/formula-error";
import { power } from "./power";
import type { Opcode } from "./vocabulary";

/** `values[to] = a opcode b`, where an operand is the value in its slot or, if that is −1, its constant. */
export interface Instruction {
  readonly opcode: Opcode;
  readonly call: ((x: number) => number) | undefined;
  readonly aSlot: number;
  readonly aConstant: number;
  readonly bSlot: number;
  readonly bConstant: number;
  readonly to: number;
  /** Where the last operand starts in the formula's text. */
  readonly position: number;
}

/** A compiled formula. Its value is that of its last instruction. */
export interface Program {
  readonly source: string;
  readonly path: string;
  readonly instructions: readonly Instruction[];
}

function byZero({ source, path }: Program, { position }: Instruction): never {
  throw errorAt("division-by-zero", "Division by zero", source, position, path);
}

/** One flat loop over unboxed doubles: a tree of closures would pay a call, and box a number, for each operator. */
export function execute(program: Program, values: Float64Array): number {
  const { instructions } = program;
  let result = 0;
  for (let index = 0; index < instructions.length; index++) {
    const step = instructions[index];
    if (step === undefined) break;
    const a = step.aSlot < 0 ? step.aConstant : (values[step.aSlot] ?? 0);
    const b = step.bSlot < 0 ? step.bConstant : (values[step.bSlot] ?? 0);
    const { opcode } = step;
    if (opcode === "+") result = a + b;
    else if (opcode === "*") result = a * b;
    else if (opcode === "-") result = a - b;
    else if (opcode === "/") result = b === 0 ? byZero(program, step) : a / b;
    else if (opcode === "max") result = Math.max(a, b);
    else if (opcode === "min") result = Math.min(a, b);
    else if (opcode === "floor") result = Math.floor(a);
    else if (step.call !== undefined) result = +step.call(a);
    else if (opcode === "negate") result = -a;
    else if (opcode === "^") result = +power(a, b);
    else if (opcode === "%") result = b === 0 ? byZero(program, step) : a % b;
    else result = Math.tan(a) === 0 ? byZero(program, step) : 1 / Math.tan(a);
    values[step.to] = result;
  }
  if (!Number.isFinite(result)) throw notFinite(program.source, result, program.path);
  return result;
}
