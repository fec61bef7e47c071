import type { Game, PublicView, Rewards, RollResult } from "@dice/core/runtime";
import type { CallView, Round, Turn } from "../route";
import { MOST_COUNTERS, mapWorded, worded } from "./worded";

/** A call may play 100,000 steps of 1,000 dice, and an answer must fit a frame. */
const MOST_TURNS = 100;
const MOST_FACES = 2000;
/** An answer has its choice three times: in `view`, `standing.lastRoll` and `standing.choice`. Past this, only the last lists picks. */
const MOST_PICKS = 1000;

const NOTHING_SAID = { phase: "", faces: [], said: [], selecting: null, picked: [], mode: null };

function lastOf<Step extends Pick<Turn, "faces">>(steps: readonly Step[]): Step[] {
  let faces = 0;
  const recent = steps.slice(-MOST_TURNS);
  const tooOld = recent.findLastIndex((step) => {
    faces += step.faces.length;
    return faces > MOST_FACES;
  });
  return recent.slice(tooOld + 1);
}

/** A call's view as the route carries it. */
export function callViewOf(
  game: Game,
  result: RollResult,
  view: PublicView,
  languages: readonly string[],
  spot?: number,
): CallView {
  const said = worded(game, languages, (words) => words.result(result));
  const steps = lastOf(view.steps).map((step, index, { length }): Turn => {
    const phase = game.program.phasesById.get(step.phaseId);
    const threw = !step.choiceId && (phase?.throwsRequested || phase?.set !== undefined);
    return { ...step, threw, spot, words: mapWorded(said, (own) => own.steps.at(index - length) ?? NOTHING_SAID) };
  });
  const words = mapWorded(said, ({ steps: _, counters, seats, ...rest }) => ({
    ...rest,
    seats: seats.map((seat) => ({ ...seat, counters: seat.counters.slice(0, MOST_COUNTERS) })),
    counters: counters.slice(0, MOST_COUNTERS),
  }));
  const { choice } = view;
  if (!choice || choice.options.flatMap(({ picks = [] }) => picks).length <= MOST_PICKS)
    return { ...view, steps, words };
  return {
    ...view,
    steps,
    words,
    choice: { ...choice, options: choice.options.map(({ picks: _, ...option }) => option) },
  };
}

export function sumOf(some: Rewards, more: Rewards): Rewards {
  const sum = new Map(Object.entries(some));
  for (const [resource, amount] of Object.entries(more)) sum.set(resource, (sum.get(resource) ?? 0) + amount);
  return Object.fromEntries(sum);
}

export function withWinnings(round: Round, rewards: Rewards): Round {
  return { ...round, won: sumOf(round.won, rewards) };
}

/** The round after a call. With none before, the call begins one. */
export function roundAfter(before: Round | null, { multiplier, steps, slots, rewards, words }: CallView): Round {
  const turns = lastOf([...(before?.turns ?? []), ...steps]);
  const modeKey = steps.findLast((step) => step.modeKey)?.modeKey ?? before?.modeKey ?? null;
  const slotWords = slots ? mapWorded(words, (own) => own.slots) : (before?.slotWords ?? {});
  const paid = steps.flatMap((step) =>
    (Object.values(step.words)[0]?.picked ?? []).flatMap(({ counter }) =>
      counter ? [[counter, step.rewards] as const] : [],
    ),
  );
  const filled = { ...before?.filled, ...Object.fromEntries(paid) };
  return withWinnings(
    { multiplier, turns, slots: slots ?? before?.slots ?? null, slotWords, filled, modeKey, won: before?.won ?? {} },
    rewards,
  );
}
