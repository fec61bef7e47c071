#!/usr/bin/env node
import { readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

// What `dice` runs, built as CommonJS by tsup.bin.ts. Compiling its modules would take most of a roll's time, so `roll`
// is also built as one script, and what V8 makes of that is kept beside it.

/** The whole command, as modules. */
declare const MAIN: string;

function readCache(file: string): Buffer | undefined {
  try {
    return readFileSync(file);
  } catch {
    return undefined;
  }
}

function writeCache(file: string, script: Script): void {
  try {
    const draft = `${file}.${process.pid}`;
    writeFileSync(draft, script.createCachedData(), { flush: true });
    renameSync(draft, file);
  } catch {
    // An install that may not be written to starts more slowly.
  }
}

function runRoll(args: readonly string[]): void {
  const filename = join(__dirname, "roll.cjs");
  // A cache holds only the functions that its run called, and V8 knows its script by nothing but the length.
  const kind = args.some((arg) => /\.ya?ml$/i.test(arg)) ? "yaml" : "json";
  const cache = `${filename}.${statSync(filename).mtimeMs}.${process.version}.${process.arch}.${kind}.cache`;
  const cachedData = readCache(cache);
  const script = new Script(`(function (require) {${readFileSync(filename, "utf8")}\n})`, { filename, cachedData });
  if (script.cachedDataRejected !== false) process.once("exit", (code) => code === 0 && writeCache(cache, script));
  script.runInThisContext()(require);
}

const args = process.argv.slice(2);
// An extension must get the very modules that the command uses, and help would leave a cache of little use.
if (args[0] === "roll" && !args.some((arg) => /^(--extensions|--help|-h)/.test(arg))) runRoll(args);
else void import(MAIN);
