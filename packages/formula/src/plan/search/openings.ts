import { type RandomSource, seededRandom } from "@dice/random";
import type { Plan } from "../compile/plan";
import { tryOpen } from "../draft/open";
import type { Notice } from "../evaluate/evaluation";
import type { PlanHost } from "../evaluate/run";
import type { Draft } from "../format/draft";

/** The most sequences of draws that are tried one by one. */
const MAX_SEQUENCES = 256;
const SAMPLES = 16;

/** The ways that a plan can open. */
export interface Openings {
  /** Each differs from the others in an input or a baseline. */
  readonly drafts: readonly Draft[];
  /** Why some draws open no draft. */
  readonly errors: readonly Notice[];
  /** False if these are a sample. */
  readonly all: boolean;
}

/** A source that gives every possible sequence of draws in turn. `next` moves on, and is false after the last. */
function odometer(): RandomSource & { next(): boolean } {
  const wheels: { value: number; size: number }[] = [];
  let position = 0;
  function int(size: number): number {
    const wheel = wheels[position] ?? { value: 0, size };
    wheels[position++] = wheel;
    return wheel.value;
  }
  return {
    int,
    choose({ weights }) {
      const possible = weights.flatMap((weight, index) => (weight > 0 ? [index] : []));
      return possible[int(possible.length)] ?? 0;
    },
    successes: (trials, { weights: [yes, no] }) => (!yes ? 0 : !no ? trials : int(trials + 1)),
    next() {
      position = 0;
      for (let last = wheels.pop(); last; last = wheels.pop()) {
        if (++last.value < last.size) return wheels.push(last) > 0;
      }
      return false;
    },
  };
}

function collect(attempts: readonly ReturnType<typeof tryOpen>[], all: boolean): Openings {
  const drafts = new Map<string, Draft>();
  const errors = new Map<string, Notice>();
  for (const attempt of attempts) {
    if (attempt.errors.length === 0) drafts.set(JSON.stringify(attempt.draft), attempt.draft);
    for (const error of attempt.errors) errors.set(`${error.file} ${error.path}`, error);
  }
  return { drafts: Array.from(drafts.values()), errors: Array.from(errors.values()), all };
}

/** Every way that a plan can open for this host or, if there are too many, a seeded sample. */
export function openingsOf(plan: Plan, host: PlanHost): Openings {
  const random = odometer();
  const attempts: ReturnType<typeof tryOpen>[] = [];
  do {
    attempts.push(tryOpen(plan, { ...host, random }));
    if (!random.next()) return collect(attempts, true);
  } while (attempts.length < MAX_SEQUENCES);
  const seeded = { ...host, random: seededRandom(plan.id) };
  return collect(
    Array.from({ length: SAMPLES }, () => tryOpen(plan, seeded)),
    false,
  );
}
