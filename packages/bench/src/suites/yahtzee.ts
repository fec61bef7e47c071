import { ok } from "node:assert";
import { examplePath } from "../games/example";
import { built, Scratch, timed, within } from "../processes";
import type { Suite } from "../race";

/** By the official rules, which the example has. */
const MEAN = 254.5877;

/** Loads the game, throws once, and asks for a hint from what the command has solved. */
function hintScript(game: string): string {
  return `import { bestChoice } from ${built("analysis")};
import { solutionCache } from ${built("analysis.node")};
import { initialState, roll } from ${built("core")};
import { readGame } from ${built("files")};
import { seededRandom } from ${built("random")};
const { game } = await readGame(${JSON.stringify(game)});
const { state } = roll(game, initialState(game), {}, seededRandom("hint"));
console.log(bestChoice(game, state, { solutions: solutionCache() }).choiceId);`;
}

const suite: Suite = async function* () {
  const [scratch, game] = [new Scratch(), examplePath("yahtzee.yaml")];
  const { out, ns } = scratch.dice("odds", game, "--mean", "--json");
  const { mean } = JSON.parse(out);
  ok(Math.abs(mean - MEAN) < 5e-5, `The mean is ${mean}, and not ${MEAN}.`);
  yield within("`dice odds --mean` of Yahtzee, with nothing cached", ns, 29);
  const hint = timed(process.execPath, ["--input-type=module", "-e", hintScript(game)], {
    DICE_CACHE_DIR: scratch.cache,
  });
  yield within("a Yahtzee hint after that, as a new process", hint.ns, 1);
};

export default suite;
