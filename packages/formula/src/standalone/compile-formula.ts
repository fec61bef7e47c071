import { compileInto } from "../language/compile-expression";
import { execute, type Instruction } from "../language/execute";
import { parseFormula } from "../language/parse";
import { createEnv, readTerm } from "../language/term";
import { FormulaError } from "../problems/formula-error";
import { showValue } from "../problems/problem";
import { OpenVariables, type Variables } from "./open-variables";
import { type Ramp, rampOf } from "./ramp";

export interface Formula {
  /** The variables that it reads, in order of first use. */
  readonly variables: readonly string[];
  /** Throws a `FormulaError` on a missing variable, a division by zero or a result that is not finite. */
  evaluate(variables?: Variables): number;
}

/** Compiles a formula in exp4j's language. Throws a `FormulaError` with the position of bad syntax. */
export function compileFormula(source: string): Formula {
  if (typeof source !== "string") throw new FormulaError("syntax", `A formula is text, not ${showValue(source)}.`);
  const open = new OpenVariables();
  const instructions: Instruction[] = [];
  const term = compileInto(source, parseFormula(source), "", open, instructions);
  const program = { source, path: "", instructions };
  const env = createEnv(open.size);
  const names = open.names();
  function evaluate(variables: Variables = {}): number {
    open.fill(env, variables);
    return term.run === undefined ? readTerm(term, env) : execute(program, env.values);
  }
  const [name, other] = names;
  const ramp = other === undefined ? rampOf(instructions) : undefined;
  return { variables: names, evaluate: name !== undefined && ramp ? byRamp(name, ramp, evaluate) : evaluate };
}

/** The quick way to a ramp's value. `evaluate` has the last word on whatever is not finite. */
function byRamp(name: string, ramp: Ramp, evaluate: Formula["evaluate"]): Formula["evaluate"] {
  return (variables = {}) => {
    const x = variables[name];
    if (x === undefined || !Number.isFinite(x)) return evaluate(variables);
    const value = Math.max(Math.min(x * ramp.factor + ramp.addend, ramp.high), ramp.low);
    return Number.isFinite(value) ? value : evaluate(variables);
  };
}
