import { ok } from "node:assert";
import { exactOdds } from "@dice/analysis";
import { choose, completeMode, type Game, initialState, loadGame, roll } from "@dice/core";
import { readGame } from "@dice/files";
import { seededRandom } from "@dice/random";
import { examplePath } from "../games/example";
import { rolling } from "../games/rolling";
import { type Runner, repeating, type Suite, versus } from "../race";

type Opened = Awaited<ReturnType<typeof readGame>>;

/** Today's example, beside the same game as it was released in the long form. */
async function bothForms(
  work: string,
  name: string,
  runOf: (opened: Opened) => Runner["run"],
): ReturnType<typeof versus> {
  const short = await readGame(examplePath(name));
  const long = await readGame(examplePath(`../fixtures/long-form/${name}`));
  const [ours, theirs] = [short, long].map(({ game }) => wholeRounds(game)(20));
  ok(ours === theirs, `The two forms of ${name} pay ${ours} and ${theirs}.`);
  return versus(`${work} ${name}`, runOf(short), [{ name: "its long form", run: runOf(long) }], {
    target: 1,
    rounds: 5,
  });
}

/** Plays whole rounds, always by the last option and its last pick, and gives all that they paid. */
function wholeRounds(game: Game): (rounds: number) => number {
  const random = seededRandom("forms");
  return (rounds) => {
    let paid = 0;
    for (let round = 0; round < rounds; round++) {
      let result = roll(game, initialState(game), {}, random);
      for (;;) {
        for (const amount of Object.values(result.rewards)) paid += amount;
        const option = result.choice?.options.findLast(({ select }) => !select);
        if (!option) break;
        result = choose(game, result.state, { choiceId: option.choiceId, pick: option.picks?.at(-1)?.pick }, random);
      }
    }
    return paid;
  };
}

const suite: Suite = async function* () {
  for (const name of ["treasure-tide.yaml", "craps.yaml", "board.yaml"])
    yield bothForms("a `roll` of", name, ({ game }) =>
      rolling({ roll, completeMode, initialState }, game, seededRandom("roll")),
    );
  for (const name of ["farkle.yaml", "yahtzee.yaml"])
    yield bothForms("a round of", name, ({ game }) => wholeRounds(game));
  for (const name of ["featured-banner.yaml", "lucky-dice-deluxe.yaml", "farkle.yaml"])
    yield bothForms("loading and solving", name, ({ config }) => repeating(() => exactOdds(loadGame(config))));
};

export default suite;
