import type { Instruction } from "../language/execute";

/** `max(min(x × factor + addend, high), low)`, the shape of most short formulas. */
export interface Ramp {
  factor: number;
  addend: number;
  high: number;
  low: number;
}

const STAGES = [
  ["*", "factor"],
  ["+", "addend"],
  ["min", "high"],
  ["max", "low"],
] as const;

/** The ramp that gives just what these instructions of one variable do, if they are its stages in its order. */
export function rampOf(instructions: readonly Instruction[]): Ramp | undefined {
  // Adding −0 changes no number, where adding 0 would change −0.
  const ramp = { factor: 1, addend: -0, high: Number.POSITIVE_INFINITY, low: Number.NEGATIVE_INFINITY };
  let done = 0;
  for (const [opcode, field] of STAGES) {
    const step = instructions[done];
    if (!step || step.aSlot < 0 === step.bSlot < 0) break;
    if (step.opcode === opcode) ramp[field] = step.aSlot < 0 ? step.aConstant : step.bConstant;
    else if (opcode === "+" && step.opcode === "-" && step.bSlot < 0) ramp.addend = -step.bConstant;
    else continue;
    done++;
  }
  return done === instructions.length ? ramp : undefined;
}
