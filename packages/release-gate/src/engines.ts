import { createContext, runInContext } from "node:vm";
import { getQuickJS } from "quickjs-emscripten";

/** Runs a script in a fresh global scope and gives its last expression, which is text. */
export type Engine = (script: string) => Promise<string>;

/** What a mini-game runtime may lack. */
const ABSENT_GLOBALS = [
  "BigInt",
  "BigInt64Array",
  "BigUint64Array",
  "Buffer",
  "Headers",
  "Intl",
  "Proxy",
  "TextDecoder",
  "TextEncoder",
  "URL",
  "WebAssembly",
  "crypto",
  "eval",
  "structuredClone",
];

/** Takes those globals away. */
const STRIP_GLOBALS = `${JSON.stringify(ABSENT_GLOBALS)}.forEach(function (name) { delete globalThis[name]; });`;

/** A V8 context with only the language's own globals, less those above, that makes no code from text. */
export function bareContext(globals: object = {}): object {
  const context = createContext(globals, { codeGeneration: { strings: false, wasm: false } });
  runInContext(STRIP_GLOBALS, context);
  return context;
}

export const bareVm: Engine = async (script) => runInContext(script, bareContext());

export const quickJs: Engine = async (script) => String((await getQuickJS()).evalCode(`${STRIP_GLOBALS}\n${script}`));
