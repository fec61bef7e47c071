import {
  type Bindings,
  compileNumber,
  createEnv,
  FormulaError,
  isTruth,
  readTerm,
  type Tree,
} from "@dice/formula/host";
import { placeOfCall } from "../../compile/scope";
import type { Machine } from "../../machine/machine";
import type { Dice } from "../../model/dice";
import { RollError } from "../../model/failure";
import type { Program } from "../../model/program";
import type { Usage, Variable } from "../../model/usage";
import { readFacts } from "../../rules/shortlists";
import { variablesFrom } from "../../rules/usage";

/** The values of defined names, by how they were written: `joker`, `filled(1, 13)`. */
export type NamedValues = Readonly<Record<string, number | boolean>>;

const NO_TEXT = { source: "", path: "" };

/** Gives a value in the machine's step; undefined if there is none there, as after a division by zero. */
type Reader = (machine: Machine) => number | boolean | undefined;

/** The variable of this name that a part of the config reads. Each choice's picks are variables of its own. */
export function variableIn({ variables }: Usage, name: string): Variable | undefined {
  return Array.from(variables.keys()).find((variable) => variable.name === name);
}

/** Compiles a piece of a formula that is part of `usage`. The machine's dice variables must be read before it runs. */
export function readerOf(tree: Tree, usage: Usage, program: Program): Reader {
  const start: number[] = [];
  const copies: { from: number; to: number }[] = [];
  const newSlot = (value: number = 0): number => start.push(value) - 1;
  function slotOf(name: string): number {
    copies.push({ from: variableIn(usage, name)?.slot ?? -1, to: start.length });
    return newSlot();
  }
  const ignore = (): void => undefined;
  const bindings: Bindings = {
    variable: ({ name }) => slotOf(name),
    newSlot,
    textOf: () => NO_TEXT,
    functionOf: (call, constant) =>
      program.functions
        .get(call.name)
        ?.compile(constant, { ...placeOfCall(call, NO_TEXT), slotOf, reads: ignore, problem: ignore }),
  };
  const term = compileNumber(tree, bindings);
  const env = { ...createEnv(0), values: Float64Array.from(start), view: undefined as Dice | undefined };
  return (machine) => {
    for (const { from, to } of copies) env.values[to] = machine.values[from] ?? Number.NaN;
    env.view = machine.view;
    try {
      // Adding 0 turns −0 into the 0 that JSON would make of it.
      const value = readTerm(term, env) + 0;
      return isTruth(tree) ? value === 1 : value;
    } catch (error) {
      if (error instanceof FormulaError || error instanceof RollError) return undefined;
      throw error;
    }
  };
}

/** What it takes to work out the names that one part of a config uses. */
interface NameReaders {
  readonly facts: readonly Variable[];
  readonly readers: readonly { readonly name: string; readonly read: Reader | undefined }[];
}

const readersByUsage = /* @__PURE__ */ new WeakMap<Usage, NameReaders>();

function readersOf(usage: Usage, names: ReadonlySet<string>, program: Program): NameReaders {
  const known = readersByUsage.get(usage) ?? {
    facts: variablesFrom(usage, "dice"),
    readers: Array.from(names, (name) => {
      const tree = program.named.get(name);
      return { name, read: tree && readerOf(tree, usage, program) };
    }),
  };
  readersByUsage.set(usage, known);
  return known;
}

/** The values that the names of these formulas have in the machine's step. Play never works them out by themselves. */
export function namedValues(usages: readonly Usage[], machine: Machine): NamedValues | undefined {
  let values: Record<string, number | boolean> | undefined;
  for (const usage of usages) {
    if (!usage.names) continue;
    values ??= {};
    const { facts, readers } = readersOf(usage, usage.names, machine.program);
    readFacts(facts, machine);
    for (const { name, read } of readers) {
      const value = read?.(machine);
      if (value !== undefined) values[name] = value;
    }
  }
  return values;
}
