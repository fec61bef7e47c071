import { deepStrictEqual } from "node:assert";
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { examplePath } from "../games/example";
import { BIN, peerAt, timed } from "../processes";
import { type Runner, repeating, type Suite, versus } from "../race";

const LINES = 200_000;

/** In an empty environment: a variable such as NODE_EXTRA_CA_CERTS slows every start, and would flatter the ratio. */
function node(...args: string[]): Runner["run"] {
  return repeating(() => execFileSync(process.execPath, args, { env: {}, stdio: ["ignore", "ignore", "inherit"] }));
}

function logged(bin: string, game: string, lines: number): string[] {
  return [bin, "roll", game, "--level", "5", "--seed", "log", "--json", "-n", String(lines)];
}

function statesOf(bin: string, game: string): unknown[] {
  const { out } = timed(process.execPath, logged(bin, game, 1000));
  return Array.from(out.trim().split("\n"), (line) => JSON.parse(line).state);
}

/** `dice roll` as a process. Its log stands beside that of the built checkout that `DICE_BENCH_RELEASE` names. */
const suite: Suite = async function* () {
  const release = peerAt("DICE_BENCH_RELEASE", "a release");
  for (const name of ["lucky-dice.json", "treasure-tide.yaml"]) {
    const once = node(BIN, "roll", examplePath(name), "--level", "5");
    yield versus(`\`dice roll ${name}\` as a process`, once, [{ name: "`node -e 0`", run: node("-e", "0") }]);

    const game = release ? resolve(release, "examples/games", name) : examplePath(name);
    const bins = release ? [resolve(release, "dist/lib/bin.cjs")] : [];
    for (const bin of bins) deepStrictEqual(statesOf(BIN, game), statesOf(bin, game));
    const peers = bins.map((bin) => ({ name: "the release", run: node(...logged(bin, game, LINES)) }));
    const work = `a line of \`dice roll ${name} --json\``;
    yield versus(work, node(...logged(BIN, game, LINES)), peers, { rounds: 3, units: LINES });
  }
};

export default suite;
