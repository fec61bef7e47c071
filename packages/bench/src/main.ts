import { fork } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import type { Row, Suite } from "./race";

function duration(ns: number): string {
  const [size, unit] = ns >= 1e9 ? [1e9, "s"] : ns >= 1e6 ? [1e6, "ms"] : ns >= 1e3 ? [1e3, "µs"] : [1, "ns"];
  return `${Number((ns / size).toPrecision(3))} ${unit}`;
}

function line({ work, beside, ours, theirs, target, verdict: own = "" }: Row): string {
  if (theirs === undefined) return `| ${work} | ${duration(ours)} | | | | ${own} |`;
  const ratio = theirs / ours;
  const verdict =
    target === undefined ? own : `${Number(target.toPrecision(2))}× ${ratio >= target ? "met" : "missed"}`;
  return `| ${work} | ${duration(ours)} | ${beside} | ${duration(theirs)} | ${Number(ratio.toPrecision(3))}× | ${verdict} |`;
}

const folder = new URL("./suites/", import.meta.url);
const known = readdirSync(folder).map((file) => file.replace(/\.ts$/, ""));
const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !known.includes(name));
if (unknown.length > 0) {
  console.error(`No suite is named ${unknown.join(", ")}. The suites: ${known.join(", ")}.`);
  process.exit(2);
}

/** Each suite gets a process of its own, so that its figures do not depend on which suites ran before it. */
const CHILD = "DICE_BENCH_SUITE";
const own = process.env[CHILD];
if (own) {
  const { default: suite }: { default: Suite } = await import(new URL(`${own}.ts`, folder).href);
  for await (const row of suite()) console.log(line(row));
} else {
  console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}, ${process.arch}\n`);
  console.log("| Work | Time | Beside | Its time | Ratio | Target |\n|---|---|---|---|---|---|");
  for (const name of asked.length > 0 ? asked : known) {
    const start = performance.now();
    const [code] = await once(fork(fileURLToPath(import.meta.url), { env: { ...process.env, [CHILD]: name } }), "exit");
    console.error(
      `The suite ${name} ${code === 0 ? "took" : "FAILED after"} ${duration(1e6 * (performance.now() - start))}.`,
    );
    if (code !== 0) process.exitCode = 1;
  }
}
