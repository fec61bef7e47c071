import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { examplePath } from "../games/example";
import { type Runner, repeating, type Suite, versus } from "../race";

const BINS = {
  "from the repository": "../../../../dist/lib/dice.js",
  "from the packages": "../../../cli/dist/main.js",
};

/** In an empty environment: a variable such as NODE_EXTRA_CA_CERTS slows every start, and would flatter the ratio. */
function node(...args: string[]): Runner["run"] {
  return repeating(() => execFileSync(process.execPath, args, { env: {} }));
}

const suite: Suite = async function* () {
  for (const [from, bin] of Object.entries(BINS)) {
    for (const [game, target] of [
      ["lucky-dice.json", 0.25],
      ["treasure-tide.yaml", 0.25],
    ] as const) {
      const ours = node(fileURLToPath(new URL(bin, import.meta.url)), "roll", examplePath(game), "--level", "5");
      yield versus(
        `\`dice roll ${game}\` as a process, ${from}`,
        ours,
        [{ name: "`node -e 0`", run: node("-e", "0") }],
        target,
        15,
      );
    }
  }
};

export default suite;
