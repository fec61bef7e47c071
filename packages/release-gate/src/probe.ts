import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { creatorBuild } from "./creator-build";
import type { Engine } from "./engines";

const PROBES = fileURLToPath(new URL("./probes", import.meta.url));

/** Compiles a file of probes/ as a game's script. It reaches `@dice/*` through node_modules, so it gets their builds. */
export function buildProbe(name: string): Promise<string> {
  return creatorBuild({ assets: PROBES, scripts: [{ file: join(PROBES, `${name}.ts`) }] });
}

/** Calls a built probe's `run` in an engine. Its input is parsed there, as a game's config would be. */
export async function runProbe(engine: Engine, built: string, input: unknown): Promise<string[]> {
  const json = JSON.stringify(JSON.stringify(input));
  return (await engine(`${built}\nbuilt.run(JSON.parse(${json})).join("\\n");`)).split("\n");
}

/** The first line at which two runs part, or null. */
export function firstMismatch(expected: readonly string[], actual: readonly string[]): object | null {
  const line = (actual.length > expected.length ? actual : expected).findIndex((_, at) => expected[at] !== actual[at]);
  return line < 0 ? null : { line, expected: expected[line], actual: actual[line] };
}
