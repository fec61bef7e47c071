import { ok } from "node:assert";
import { bindNumber, compileFormula, createEnv, type Env, parsePlain, type Variables } from "@dice/formula";
import { seededRandom } from "@dice/random";
import { Parser } from "expr-eval-fork";
import { compileExpression } from "filtrex";
import { compile } from "mathjs";
import { compile as subscriptCompile, parse as subscriptParse } from "subscript";
import { type Runner, type Suite, TWICE, versus } from "../race";

const NAMES = ["selected_example_warrior", "player_level", "number_sum", "input_bonus", "counter_dry", "base_points"];

// Written so that every engine reads them alike. The length of each list is a power of two.
const GROUPS = {
  short: [
    "-3 + selected_example_warrior",
    "2 + 2 * selected_example_warrior",
    "number_sum * 10",
    "max(number_sum, 1)",
    "number_sum * player_level",
    "floor(number_sum / 2)",
    "100 - counter_dry",
    "base_points + 2 * input_bonus",
  ],
  long: [
    "floor((base_points + input_bonus * 2) * (1 + player_level / 20)) + max(0, counter_dry - 73) * 0.06 - selected_example_warrior",
    "min(100, 5 + number_sum * number_sum / (player_level + 1)) * (1 + 0.15 * selected_example_warrior) + abs(base_points - counter_dry) / 4",
    "(number_sum + 3) * (player_level + 7) / (input_bonus + 2) - floor(sqrt(base_points * 12 + counter_dry)) + 2 * selected_example_warrior - 1",
    "max(1, min(50, player_level * 1.5 - counter_dry / 3)) * (number_sum - 2) + base_points * (input_bonus + 1) / 8 + 10",
  ],
};

const INPUTS = 256;
const random = seededRandom("formulas");
const inputs: Variables[] = Array.from({ length: INPUTS }, () =>
  Object.fromEntries(NAMES.map((name) => [name, 1 + random.int(90)])),
);
const FUNCTIONS = { floor: Math.floor, min: Math.min, max: Math.max, abs: Math.abs, sqrt: Math.sqrt };

/** An engine: how it compiles a formula, and the form in which it reads the inputs fastest, made before the timing. */
interface Engine<Input> {
  readonly name: string;
  compile(source: string): (input: Input) => unknown;
  prepare(variables: Variables): Input;
}

const byObject: Engine<Variables> = {
  name: "by object",
  compile: (source) => compileFormula(source).evaluate,
  prepare: (variables) => variables,
};

/** As the engine calls it: the variables are in their slots already. */
const bySlot: Engine<Env> = {
  name: "by slot",
  compile(source) {
    let slots = NAMES.length;
    const { run } = bindNumber(source, "", {
      extensions: {},
      parse: parsePlain,
      slotOf: (name) => NAMES.indexOf(name),
      variableNames: () => NAMES,
      newSlot: () => slots++,
      uses: () => undefined,
      report: ({ message }) => ok(false, message),
    });
    ok(run && slots <= 2 * NAMES.length);
    return run;
  },
  prepare(variables) {
    const env = createEnv(2 * NAMES.length);
    env.values.set(Object.values(variables));
    return env;
  },
};

/** Takes the formulas in turns, after checking their answers against ours. */
function runnerOf<Input>(sources: readonly string[], { name, compile, prepare }: Engine<Input>): Runner {
  const formulas = sources.map(compile);
  const prepared = inputs.map(prepare);
  sources.map(compileFormula).forEach((ours, index) => {
    prepared.forEach((input, place) => {
      ok(Math.abs(Number(formulas[index]?.(input)) - ours.evaluate(inputs[place])) < 1e-9, name);
    });
  });
  const mask = sources.length - 1;
  function run(times: number): unknown {
    let last: unknown;
    for (let index = 0; index < times; index++) {
      const input = prepared[(index >> 3) & (INPUTS - 1)];
      if (input !== undefined) last = formulas[index & mask]?.(input);
    }
    return last;
  }
  return { name, run };
}

function peersOf(sources: readonly string[]): Runner[] {
  const same = (variables: Variables): Variables => variables;
  function mathjs(source: string): (scope: Map<string, number>) => unknown {
    const code = compile(source);
    return (scope) => code.evaluate(scope);
  }
  function exprEval(source: string): (variables: Variables) => unknown {
    const expression = Parser.parse(source);
    return (variables) => expression.evaluate(variables);
  }
  function exprEvalCode(source: string): (values: number[]) => unknown {
    const run = Parser.parse(source).toJSFunction(NAMES);
    return (values) => run(...values);
  }
  return [
    runnerOf(sources, { name: "filtrex", compile: (source) => compileExpression(source), prepare: same }),
    runnerOf(sources, {
      name: "subscript",
      compile: (source) => subscriptCompile(subscriptParse(source)),
      prepare: (variables) => ({ ...FUNCTIONS, ...variables }),
    }),
    runnerOf(sources, { name: "mathjs", compile: mathjs, prepare: (variables) => new Map(Object.entries(variables)) }),
    runnerOf(sources, { name: "expr-eval", compile: exprEval, prepare: same }),
    runnerOf(sources, {
      name: "expr-eval, toJSFunction",
      compile: exprEvalCode,
      prepare: (variables) => Object.values(variables),
    }),
  ];
}

const suite: Suite = async function* () {
  const groups = Object.entries(GROUPS).map(([size, sources]) => ({
    size,
    peers: peersOf(sources),
    object: runnerOf(sources, byObject),
    slot: runnerOf(sources, bySlot),
  }));
  for (const { size, peers, object, slot } of groups) {
    yield versus(`${size} formulas, by \`evaluate(object)\``, object.run, peers, { target: TWICE });
    yield versus(`${size} formulas, as the engine calls them`, slot.run, peers, { target: 5 });
  }
};

export default suite;
