import { answerOf } from "@dice/core/engine";
import type { RandomSource } from "@dice/random";
import type { Explorer } from "../../model/explorer";
import { BOOST_SLOT } from "../../model/unseen";
import { goTo, type Place, placeOf, type Walker } from "./walker";

/** The steps of random play that guesses are taken from, and the most guesses that are kept. */
const STEPS = 20_000;
const MOST_GUESSES = 200;

/** The moves that are open at the machine's position and their costs, all of which the seat in turn can see. */
function offerAt(explorer: Explorer): string {
  return JSON.stringify(explorer.optionsHere().map(({ move, cost }) => move && [answerOf(move), cost]));
}

/**
 * Positions that the seat in turn cannot tell from the machine's. Their `unseen` slots are taken from random play by a
 * new player: from the times that it came to this phase and looked most like this, and never from the true values.
 */
export function guessesAt(
  explorer: Explorer,
  walker: Walker,
  unseen: readonly number[],
  random: RandomSource,
  isLate: () => boolean,
): Place[] {
  const { machine, positions } = explorer;
  const { position } = machine;
  const [here, offer] = [placeOf(machine), offerAt(explorer)];
  const seen = positions.slotsAt(here.phase).filter((slot) => !unseen.includes(slot));
  const guessFrom = ({ slots, boost }: Place): Place => ({
    ...here,
    boost: unseen.includes(BOOST_SLOT) ? boost : here.boost,
    slots: here.slots.map((value, slot) => (unseen.includes(slot) ? (slots[slot] ?? 0) : value)),
  });
  const sortedDice = ({ dice }: Place): string => dice.ranks.toSorted((a, b) => a - b).join();
  const diceHere = sortedDice(here);
  explorer.restart();
  machine.random = random;
  let [guesses, nearest] = [[guessFrom(position)], Number.POSITIVE_INFINITY];
  for (let step = 0; step < STEPS && (step % 64 > 0 || !isLate()); step++) {
    if (!walker.step(random)) {
      machine.failure = undefined;
      machine.nextRound();
    }
    if (position.phase !== here.phase || position.isFirst) continue;
    const unlike = seen.filter((slot) => position.slots[slot] !== here.slots[slot]).length;
    let distance = unlike + Number(sortedDice(position) !== diceHere) / 2;
    if (distance > nearest) continue;
    const [there, guess] = [placeOf(machine), guessFrom(position)];
    goTo(machine, guess);
    if (offerAt(explorer) !== offer) distance += seen.length + 1;
    goTo(machine, there);
    if (distance < nearest) [guesses, nearest] = [[], distance];
    if (distance === nearest && guesses.push(guess) >= MOST_GUESSES && nearest === 0) break;
  }
  goTo(machine, here);
  return guesses;
}
