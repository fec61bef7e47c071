import { END, type Move } from "@dice/core/engine";
import type { RandomSource } from "@dice/random";
import type { Horizon, Playout } from "./playout";
import { type Place, placeOf, type Walker } from "./walker";

/** Pairs of moves are compared at this many positions, each time with this many sets of draws. */
const POSITIONS = 48;
const LUCKS = 10;

/** The positions are met in this many steps of random play. */
const STEPS = 2000;

/** Later turns are left out if they add less than this to the squared differences between moves. */
const NEGLIGIBLE = 0.2;

interface Trial {
  readonly place: Place;
  readonly seat: number;
  readonly moves: readonly [Move, Move];
}

/** Two moves at each of some positions of random play, which are spread evenly through it. */
function trialsFrom(walker: Walker, random: RandomSource): Trial[] {
  const { machine } = walker;
  const trials: Trial[] = [];
  machine.random = random;
  for (let step = 0; step < STEPS; step++) {
    const choices = machine.program.phases[machine.position.phase]?.choices;
    if (choices && trials.length * STEPS < step * POSITIONS) {
      const [one, other] = [walker.anyMove(choices, random), walker.anyMove(choices, random)];
      const differ =
        one?.choice !== other?.choice || one?.pick !== other?.pick || `${one?.places}` !== `${other?.places}`;
      if (one && other && differ) trials.push({ place: placeOf(machine), seat: machine.seat, moves: [one, other] });
    }
    if (walker.step(random)) continue;
    machine.failure = undefined;
    machine.nextRound();
  }
  return trials;
}

/** An unbiased estimate of the square of these samples' mean. */
function squaredMean(samples: readonly number[]): number {
  const sum = samples.reduce((total, sample) => total + sample, 0);
  const squares = samples.reduce((total, sample) => total + sample * sample, 0);
  return (sum * sum - squares) / (samples.length * (samples.length - 1));
}

/**
 * In many matches a move does nearly all that it does to the lead within its own turn, and playing on only costs time. This
 * gives a horizon of one turn if trials from the machine's position show that, and otherwise the one that it is given.
 */
export function nearestHorizon(walker: Walker, playout: Playout, far: Horizon, random: RandomSource): Horizon {
  const near = { ...far, turns: 1 };
  let [early, late, lateSquares] = [0, 0, 0];
  for (const { place, seat, moves } of trialsFrom(walker, random)) {
    let ends = false;
    const gapAt = (horizon: Horizon): number => {
      playout.horizon = horizon;
      const [one = 0, other = 0] = moves.map((move) => {
        playout.begin(place);
        playout.make(move);
        const values = playout.finish();
        ends ||= walker.machine.position.phase === END;
        return values[seat - 1];
      });
      return one - other;
    };
    const gaps = Array.from({ length: LUCKS }, () => {
      playout.renewLuck();
      return { atFirst: gapAt(near), atLast: gapAt(far) };
    });
    // A win is not measured as a lead is, and one such trial would outweigh all the rest.
    if (ends) continue;
    early += squaredMean(gaps.map(({ atFirst }) => atFirst));
    const added = squaredMean(gaps.map(({ atFirst, atLast }) => atLast - atFirst));
    late += added;
    lateSquares += added * added;
  }
  // Two standard errors are allowed for, so that noise does not pass for proof.
  return late + 2 * Math.sqrt(lateSquares) < NEGLIGIBLE * early ? near : far;
}
