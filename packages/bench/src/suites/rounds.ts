import { choose, type Game, type GameState, initialState, type RollResult, roll } from "@dice/core";
import { seededRandom } from "@dice/random";
import { LOOT_KINDS, lootTable, oneThrow, throwsInARow, throwsOnRequest } from "../games/rounds";
import { type Row, type Runner, type Suite, versus } from "../race";

const STEPS = 20;

/** A state lists each face that has been drawn, so both tables are played by players of this many rolls. */
const ROLLS_A_PLAYER = 50;

function checked(result: RollResult): GameState {
  if (result.error) throw new Error(result.error.message);
  return result.state;
}

function rolling(game: Game, rollsAPlayer: number = Number.POSITIVE_INFINITY): Runner["run"] {
  const random = seededRandom("rounds");
  let state = initialState(game);
  return (times) => {
    for (let index = 0; index < times; index++)
      state = checked(roll(game, state.rollCount < rollsAPlayer ? state : initialState(game), {}, random));
    return state;
  };
}

function choosing(game: Game): Runner["run"] {
  const random = seededRandom("rounds");
  let state = checked(roll(game, initialState(game), {}, random));
  return (times) => {
    for (let index = 0; index < times; index++) state = checked(choose(game, state, { choiceId: "again" }, random));
    return state;
  };
}

/** Each roll from one state, that of a player who has drawn half as often as there are faces. */
function rollingLate(game: Game, size: number): Runner["run"] {
  const random = seededRandom("late");
  let state = initialState(game);
  while (state.rollCount < size / 2) state = checked(roll(game, state, {}, random));
  return (times) => {
    let last = state;
    for (let index = 0; index < times; index++) last = checked(roll(game, state, {}, random));
    return last;
  };
}

async function perStep(row: Promise<Row>, steps: number): Promise<Row> {
  const timed = await row;
  return { ...timed, ours: timed.ours / steps };
}

const suite: Suite = async function* () {
  const whole = [{ name: "a whole `roll` of one such step", run: rolling(oneThrow()) }];
  yield perStep(versus(`a step of a round of ${STEPS}`, rolling(throwsInARow(STEPS)), whole, 1), STEPS);
  yield perStep(versus("a step of `choose`, which plays two and waits", choosing(throwsOnRequest()), whole, 1), 2);
  for (const [name, kind] of Object.entries(LOOT_KINDS)) {
    const [large, small] = [lootTable(10_000, kind), lootTable(100, kind)];
    const from100 = [{ name: "from 100", run: rolling(small, ROLLS_A_PLAYER) }];
    yield versus(`a draw from 10,000 faces, ${name}`, rolling(large, ROLLS_A_PLAYER), from100, 1 / 3);
    if (name !== "a stock" && name !== "an album") continue;
    const late = [{ name: "from 100, after 50", run: rollingLate(small, 100) }];
    yield versus("the same, after 5,000 draws", rollingLate(large, 10_000), late);
  }
};

export default suite;
