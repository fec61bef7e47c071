import { compareTest, splitComparison } from "../conditions/compare";
import { CONDITION_TYPES } from "../conditions/list";
import { allOf } from "../conditions/logic";
import type { Scope } from "../definitions/scope";
import type { Site } from "../definitions/site";
import { compileExpression } from "../language/compile-expression";
import type { ConditionSpec, NumberSpec, TypedSpec } from "../language/spec";
import { computedTerm, constantTerm, type Env, type Term, type Test, withSteps } from "../language/term";
import { FUNCTIONS } from "../language/vocabulary";
import { FormulaError, notFinite } from "../problems/formula-error";
import { unknownName } from "../problems/nearest-name";
import { joinPath } from "../problems/path";
import { showValue } from "../problems/problem";
import { PROVIDER_TYPES } from "../providers/list";

function siteAt(path: string, scope: Scope): Site {
  return {
    path,
    scope,
    number: (spec, ...keys) => bindNumber(spec, joinPath(path, ...keys), scope),
    condition: (spec, ...keys) => bindCondition(spec, joinPath(path, ...keys), scope),
    shadowedBy: (slots) =>
      siteAt(path, {
        ...scope,
        slotOf: (name, at, optional) => slots.get(name) ?? scope.slotOf(name, at, optional),
        variableNames: () => Array.from(slots.keys()).concat(scope.variableNames()),
      }),
    fail(code, message, ...keys) {
      throw new FormulaError(code, message, 0, joinPath(path, ...keys));
    },
  };
}

/** Reports a problem, and gives a closure that fails with it, for a host that goes on regardless. */
function broken(error: FormulaError, scope: Scope): () => never {
  scope.report({ code: error.code, path: error.path, message: error.message });
  return () => {
    throw error;
  };
}

function bindFormula(source: string, path: string, scope: Scope): Term {
  const unslotted = new Map<string, number>();
  const steps: { slot: number; term: Term }[] = [];
  function variable(name: string): number {
    const known = scope.slotOf(name, path, false) ?? unslotted.get(name);
    if (known !== undefined) return known;
    const slot = scope.newSlot();
    unslotted.set(name, slot);
    const spec = scope.providerOf?.(name, path, false);
    if (spec !== undefined) steps.push({ slot, term: bindNumber(spec, path, scope) });
    else scope.report(unknownName("variable", name, scope.variableNames().concat(Array.from(FUNCTIONS.keys())), path));
    return slot;
  }
  try {
    const term = compileExpression(source, scope.parse(source, path), path, {
      variable,
      newSlot: () => scope.newSlot(),
      functionOf: (name) => scope.functionOf?.(name, path),
    });
    return withSteps(steps, term);
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;
    return computedTerm(broken(error, scope));
  }
}

interface Registered<Compiled> {
  readonly type: string;
  readonly draws?: boolean;
  compile(spec: TypedSpec, site: Site): Compiled;
}

function bindTyped<Compiled>(
  spec: TypedSpec,
  path: string,
  scope: Scope,
  builtIn: readonly Registered<Compiled>[],
  added: readonly Registered<Compiled>[] = [],
): Compiled | (() => never) {
  const types = added.concat(builtIn);
  const found = types.find(({ type }) => type === spec.type);
  if (!found) {
    const names = types.map(({ type }) => type);
    const problem = unknownName("type", spec.type, names, joinPath(path, "type"));
    return broken(new FormulaError("unknown-type", problem.message, 0, problem.path), scope);
  }
  if (!builtIn.includes(found)) scope.mayFail?.();
  if (found.draws !== false) scope.uses("random", path);
  return found.compile(spec, siteAt(path, scope));
}

function finite(run: (env: Env) => number, type: string, path: string): Term {
  return computedTerm((env) => {
    const value = run(env);
    if (!Number.isFinite(value)) throw notFinite(type, value, path);
    return value;
  });
}

/** Compiles a checked number provider against a host's scope. Problems go to `scope.report`. */
export function bindNumber(spec: NumberSpec, path: string, scope: Scope): Term {
  if (typeof spec === "number") return constantTerm(spec);
  let term: Term;
  if (typeof spec === "string") term = bindFormula(spec, path, scope);
  else {
    const compiled = bindTyped(spec, path, scope, PROVIDER_TYPES, scope.extensions.providers);
    term = typeof compiled === "function" ? finite(compiled, spec.type, path) : compiled;
  }
  if (term.run) scope.mayFail?.();
  return scope.guard?.(term) ?? term;
}

/** Compiles a checked condition against a host's scope. Problems go to `scope.report`. */
export function bindCondition(spec: ConditionSpec, path: string, scope: Scope): Test {
  if (typeof spec === "string") {
    const parts = splitComparison(spec);
    if (parts)
      return compareTest(bindNumber(parts.left, path, scope), parts.operator, bindNumber(parts.right, path, scope));
    const message = `${showValue(spec)} ${scope.comparisonFault?.(spec) ?? "is no comparison."}`;
    return broken(new FormulaError("syntax", message, 0, path), scope);
  }
  if ("type" in spec) return bindTyped(spec, path, scope, CONDITION_TYPES, scope.extensions.conditions);
  return allOf(spec.map((part, index) => bindCondition(part, joinPath(path, index), scope)));
}
