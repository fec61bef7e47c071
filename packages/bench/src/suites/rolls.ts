import { deepStrictEqual } from "node:assert";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import * as core from "@dice/core";
import { readDocument } from "@dice/files";
import { seededRandom } from "@dice/random";
import { examplePath } from "../games/example";
import { rolling } from "../games/rolling";
import { lootTable, throwsInARow } from "../games/rounds";
import { peerAt } from "../processes";
import { overInputs, type Row, type Runner, type Suite, TWICE, versus } from "../race";

const STEPS = 20;
const FACES = 10_000;

/** The rolls of a built checkout's engine. It gets its own copy of the loop, so that V8 tunes each to one engine. */
async function rollingOf(release: string, config: unknown): Promise<Runner> {
  const engine: typeof core = await import(pathToFileURL(resolve(release, "dist/lib/core.js")).href);
  const own: { rolling: typeof rolling } = await import(new URL("../games/rolling.ts?theirs", import.meta.url).href);
  const run = own.rolling(engine, engine.loadGame(config), seededRandom("roll"));
  return { name: "the release, with a plain state", run };
}

/** Beside the built checkout that `DICE_BENCH_RELEASE` names, on that one's example games. */
async function* wholeRolls(): AsyncIterable<Row> {
  const release = peerAt("DICE_BENCH_RELEASE", "a release");
  const lanes = [];
  for (const name of ["lucky-dice.json", "treasure-tide.yaml"]) {
    const { value } = await readDocument(release ? resolve(release, "examples/games", name) : examplePath(name));
    const game = core.loadGame(value);
    const plain = rolling(core, game, seededRandom("roll"));
    const open = rolling(core, game, seededRandom("roll"), core.openState(game, core.initialState(game)));
    const peers = release ? [await rollingOf(release, value)] : [];
    const last = plain(20_000);
    for (const { run } of [{ run: open }, ...peers]) deepStrictEqual(JSON.parse(JSON.stringify(run(20_000))), last);
    lanes.push({ name, plain, open, peers });
  }
  for (const { name, plain, open, peers } of lanes) {
    yield versus(`a whole \`roll\` of ${name}`, plain, peers);
    const target = name === "treasure-tide.yaml" ? TWICE : undefined;
    yield versus(`a whole \`roll\` of ${name}, with an open state`, open, peers, { target });
  }
}

/** Each roll is from the one state of a player who has rolled so often. */
function rollingAfter(game: core.Game, rolls: number, isOpen: boolean = false): Runner["run"] {
  const random = seededRandom("after");
  function next(state: core.GameState): core.GameState {
    const result = core.roll(game, state, {}, random);
    if (result.error) throw new Error(result.error.message);
    return result.state;
  }
  let state: core.GameState = core.openState(game, core.initialState(game));
  for (let rolled = 0; rolled < rolls; rolled++) state = next(state);
  return overInputs([isOpen ? state : JSON.parse(JSON.stringify(state))], next, ({ rollCount }) => rollCount);
}

const suite: Suite = async function* () {
  yield* wholeRolls();
  yield versus(`a step of a round of ${STEPS}`, rollingAfter(throwsInARow(STEPS), 0), [], { units: STEPS });
  const weighed = lootTable(FACES, (weight) => ({ weight }));
  const byFormula = lootTable(FACES, (weight) => ({ weight: `${weight} + counter_pity` }));
  const stocked = lootTable(FACES, (weight) => ({ weight, stock: 3 }));
  for (const [source, run] of Object.entries({
    "10,000 faces": rolling(core, weighed, seededRandom("loot")),
    "10,000 faces whose weights are formulas": rolling(core, byFormula, seededRandom("loot")),
    "a stock of 10,000, after 25 draws": rollingAfter(stocked, 25),
    "the same, after 5,000 draws": rollingAfter(stocked, 5000),
    "the same, with an open state": rollingAfter(stocked, 5000, true),
  }))
    yield versus(`a draw from ${source}`, run, []);
};

export default suite;
