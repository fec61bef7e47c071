import { ZenEngine } from "@gorules/zen-engine";
import { LogicEngine } from "json-logic-engine";
import jsonLogic from "json-logic-js";
import { Engine } from "json-rules-engine";
import type { Facts } from "./facts";
import type { Clause, PlainRule } from "./rule-sets";

/** Another engine, loaded with the rules. It gives the id of the one that wins. */
export interface RulePeer {
  readonly name: string;
  readonly isAsync: boolean;
  match(facts: Partial<Facts>): unknown;
}

function boundsOf({ min, max }: Clause): ["===" | ">=" | "<=", number][] {
  if (min !== undefined && min === max) return [["===", min]];
  return [
    ...(min === undefined ? [] : [[">=", min] satisfies [">=", number]]),
    ...(max === undefined ? [] : [["<=", max] satisfies ["<=", number]]),
  ];
}

function logicOf({ clauses }: PlainRule): object {
  const tests = clauses.flatMap((clause) =>
    boundsOf(clause).map(([operator, bound]) => ({ [operator]: [{ var: clause.fact }, bound] })),
  );
  return tests.length === 1 && tests[0] ? tests[0] : { and: tests };
}

function chainOf(rules: readonly PlainRule[]): object {
  return { if: [...rules.flatMap((rule) => [logicOf(rule), rule.id]), null] };
}

/** A function too long is never optimised, so a long list is also tried in pieces, and the faster way counts. */
export function jsonLogicEngine(rules: readonly PlainRule[]): RulePeer[] {
  const engine = new LogicEngine();
  const name = "json-logic-engine, compiled";
  // Bound, and not wrapped: every wrapper would be one function to V8, which could then inline none of the rules.
  const compile = (logic: object): RulePeer["match"] => engine.build(logic).bind(undefined);
  const whole = { name, isAsync: false, match: compile(chainOf(rules)) };
  if (rules.length <= 10) return [whole];
  const pieces = Array.from({ length: Math.ceil(rules.length / 10) }, (_, index) =>
    compile(chainOf(rules.slice(10 * index, 10 * index + 10))),
  );
  function match(facts: Partial<Facts>): unknown {
    for (const piece of pieces) {
      const id: unknown = piece(facts);
      if (id !== null) return id;
    }
    return null;
  }
  return [whole, { name, isAsync: false, match }];
}

export function jsonLogicJs(rules: readonly PlainRule[]): RulePeer {
  const logic = JSON.parse(JSON.stringify(chainOf(rules)));
  return { name: "json-logic-js", isAsync: false, match: (facts) => jsonLogic.apply(logic, facts) };
}

/** One decision table that stops at its first hit. */
export function zenEngine(rules: readonly PlainRule[]): RulePeer {
  const facts = Array.from(new Set(rules.flatMap(({ clauses }) => clauses.map(({ fact }) => fact))));
  const cellOf = ({ min, max }: Clause): string =>
    min === max ? `${min}` : max === undefined ? `>= ${min}` : `[${min ?? 0}..${max}]`;
  const content = {
    hitPolicy: "first",
    inputs: facts.map((fact) => ({ id: fact, name: fact, field: fact })),
    outputs: [{ id: "id", name: "id", field: "id" }],
    rules: rules.map(({ id, clauses }) => ({
      _id: id,
      id: JSON.stringify(id),
      ...Object.fromEntries([
        ...facts.map((fact) => [fact, ""]),
        ...clauses.map((clause) => [clause.fact, cellOf(clause)]),
      ]),
    })),
  };
  const decision = new ZenEngine().createDecision({
    nodes: [
      { id: "in", name: "in", type: "inputNode" },
      { id: "table", name: "table", type: "decisionTableNode", content },
      { id: "out", name: "out", type: "outputNode" },
    ],
    edges: [
      { id: "first", sourceId: "in", targetId: "table" },
      { id: "second", sourceId: "table", targetId: "out" },
    ],
  });
  return {
    name: "@gorules/zen-engine",
    isAsync: true,
    match: async (given) => (await decision.evaluate(given)).result.id,
  };
}

/** Rules by priority, stopping at the first that holds. */
export function jsonRulesEngine(rules: readonly PlainRule[]): RulePeer {
  const names = { "===": "equal", ">=": "greaterThanInclusive", "<=": "lessThanInclusive" };
  const engine = new Engine(
    rules.map(({ id, clauses }, index) => ({
      priority: rules.length - index,
      event: { type: id },
      conditions: {
        all: clauses.flatMap((clause) =>
          boundsOf(clause).map(([operator, value]) => ({ fact: clause.fact, operator: names[operator], value })),
        ),
      },
    })),
  );
  engine.on("success", () => void engine.stop());
  return {
    name: "json-rules-engine",
    isAsync: true,
    match: async (facts) => (await engine.run(facts)).events[0]?.type,
  };
}
