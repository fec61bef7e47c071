import { computedTerm, readTerm as read, type Term } from "../term";
import { power } from "./power";

/** An operator or a function. `build` gets as many operands as `arity` says, and `byZero` to raise that error. */
export interface Operation {
  readonly arity: number;
  build(byZero: () => never, a: Term, b: Term, c: Term): Term;
}

function unary(apply: (x: number) => number): Operation {
  return { arity: 1, build: (_, a) => computedTerm((env) => apply(read(a, env))) };
}

// The common operations each have a closure of their own: one shared closure could not inline them.
const raise: Operation = { arity: 2, build: (_, a, b) => computedTerm((env) => power(read(a, env), read(b, env))) };

export const negate: Operation = { arity: 1, build: (_, a) => computedTerm((env) => -read(a, env)) };

export const OPERATORS: ReadonlyMap<string, Operation> = new Map<string, Operation>([
  ["+", { arity: 2, build: (_, a, b) => computedTerm((env) => read(a, env) + read(b, env)) }],
  ["-", { arity: 2, build: (_, a, b) => computedTerm((env) => read(a, env) - read(b, env)) }],
  ["*", { arity: 2, build: (_, a, b) => computedTerm((env) => read(a, env) * read(b, env)) }],
  ["/", { arity: 2, build: (byZero, a, b) => computedTerm((env) => read(a, env) / divisor(read(b, env), byZero)) }],
  ["%", { arity: 2, build: (byZero, a, b) => computedTerm((env) => read(a, env) % divisor(read(b, env), byZero)) }],
  ["^", raise],
]);

function divisor(value: number, byZero: () => never): number {
  return value === 0 ? byZero() : value;
}

const SAME_AS_MATH = [
  ...(["sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh", "tanh"] as const),
  ...(["abs", "log", "log10", "log1p", "ceil", "sqrt", "cbrt", "exp", "expm1"] as const),
];

export const FUNCTIONS: ReadonlyMap<string, Operation> = new Map<string, Operation>([
  ...SAME_AS_MATH.map((name): [string, Operation] => [name, unary(Math[name])]),
  ["floor", { arity: 1, build: (_, a) => computedTerm((env) => Math.floor(read(a, env))) }],
  ["min", { arity: 2, build: (_, a, b) => computedTerm((env) => Math.min(read(a, env), read(b, env))) }],
  ["max", { arity: 2, build: (_, a, b) => computedTerm((env) => Math.max(read(a, env), read(b, env))) }],
  [
    "clamp",
    {
      arity: 3,
      build: (_, x, low, high) =>
        computedTerm((env) => Math.max(read(low, env), Math.min(read(x, env), read(high, env)))),
    },
  ],
  ["pow", raise],
  ["cot", { arity: 1, build: (byZero, a) => computedTerm((env) => 1 / divisor(Math.tan(read(a, env)), byZero)) }],
  // exp4j divides two logarithms, and Java's `round` and exp4j's `signum` never give −0.
  ["log2", unary((x) => Math.log(x) / Math.LN2)],
  ["round", unary((x) => Math.round(x) + 0)],
  ["signum", unary((x) => (x > 0 ? 1 : x < 0 ? -1 : 0))],
]);

export const CONSTANTS: ReadonlyMap<string, number> = new Map([
  ["pi", Math.PI],
  ["π", Math.PI],
  ["e", Math.E],
  ["φ", 1.61803398874],
]);
