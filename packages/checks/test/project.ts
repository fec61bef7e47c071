import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const root = fileURLToPath(new URL("../../..", import.meta.url));

export const readJson = (...path) => JSON.parse(readFileSync(join(root, ...path), "utf8"));

export const publicPackages = readdirSync(join(root, "packages"))
  .map((folder) => ({ folder, ...readJson("packages", folder, "package.json") }))
  .filter((manifest) => !manifest.private);

/** The environment of a user's shell, without what `npm run` adds about this repository. */
export const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_PATH$)/.test(name)));

/** Runs a program and gives what it printed. A failure shows that too. */
export async function run(cwd, program, ...args) {
  try {
    return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 1 << 26 })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}
