import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Row } from "./race";

export const BIN = fileURLToPath(new URL("../../../dist/lib/bin.cjs", import.meta.url));

/** What a process printed, and the nanoseconds from its start to its end. */
export interface Run {
  readonly out: string;
  readonly ns: number;
}

export function timed(program: string, args: readonly string[], env: NodeJS.ProcessEnv = process.env): Run {
  const start = process.hrtime.bigint();
  const out = execFileSync(program, args, { env, encoding: "utf8", maxBuffer: 1 << 28 });
  return { out, ns: Number(process.hrtime.bigint() - start) };
}

/** The middle one, by time. */
export function medianOf<Timed extends { readonly ns: number }>(runs: readonly Timed[]): Timed {
  const middle = runs.toSorted((a, b) => a.ns - b.ns)[runs.length >> 1];
  if (!middle) throw new Error("Nothing was run.");
  return middle;
}

/** A row whose target is a time. */
export function within(work: string, ours: number, seconds: number): Row {
  return { work, ours, verdict: `${seconds} s ${ours <= seconds * 1e9 ? "met" : "missed"}` };
}

/** Where the environment says that a peer is. If it does not, says which rows are left out. */
export function peerAt(variable: string, peer: string): string | undefined {
  if (!process.env[variable]) console.error(`${variable} is not set, so nothing is timed beside ${peer}.`);
  return process.env[variable] || undefined;
}

/** A new folder for one suite's files. It goes when the suite's process ends. */
export class Scratch {
  readonly folder = mkdtempSync(join(tmpdir(), "dice-bench-"));
  /** Where the last command kept its solutions. */
  readonly cache = join(this.folder, "cache");

  constructor() {
    process.on("exit", () => rmSync(this.folder, { recursive: true }));
  }

  /** Gives the file's path. */
  write(name: string, text: string): string {
    writeFileSync(join(this.folder, name), text);
    return join(this.folder, name);
  }

  /** Runs the command with nothing cached. */
  dice(...args: string[]): Run {
    rmSync(this.cache, { recursive: true, force: true });
    return timed(process.execPath, [BIN, ...args], { DICE_CACHE_DIR: this.cache });
  }
}

/** A built package's entry, as a script would name it in an import. */
export function built(name: string): string {
  return JSON.stringify(new URL(`../../../dist/lib/${name}.js`, import.meta.url));
}
