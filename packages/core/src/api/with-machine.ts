import { noRandom } from "@dice/formula/host";
import type { RandomSource } from "@dice/random";
import type { Machine } from "../machine/machine";
import { failureOf, RollError } from "../model/failure";
import { type Game, takeMachine } from "./game";

/** Lends the game's machine to work that gives a value or throws a `RollError`. */
export function withMachine<Value>(
  game: Game,
  work: (machine: Machine) => Value,
  random: RandomSource = noRandom,
): Value {
  const machine = takeMachine(game);
  machine.random = random;
  machine.at = "";
  try {
    return work(machine);
  } catch (error) {
    throw new RollError(failureOf(error, machine.at));
  } finally {
    machine.hasState = true;
    game.engine.spare = machine;
  }
}
