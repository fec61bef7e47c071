import { isDraw, type RandomSource } from "@dice/random";
import type { GameState, RollRequest } from "../model/stored";
import { nextState } from "../state/next-state";
import { playCall, sessionIdOf } from "./call";
import type { Game, Roller } from "./game";
import { copyState } from "./read-state";
import { checkFields, copyRequest, EMPTY_REQUEST } from "./request";
import type { Recording, RollResult } from "./result";

// In a game of one step and no state, a request's terms and the dice's draws decide a result. So the machine plays each
// throw of a small game once, and later rolls copy what it gave. The runtime entry goes without this, to stay small.

/** How many throws a game may remember, over all terms. */
const MOST_THROWS = 8192;

/** Each set of terms takes this many more. */
const TERMS_COST = 16;

/** What a roll gave that drew only its dice, and only paid. */
type Paid = Pick<RollResult, "outcome" | "faces" | "matchedRules" | "rewards" | "cost" | "multiplier">;

/** The throws under one set of terms. */
interface Throws {
  /** Each die's draw is below its bound. */
  readonly bounds: readonly number[];
  /** By the number that has the draws for its digits. */
  readonly paid: (Paid | undefined)[];
}

/** A result that shares nothing with any other but the frozen matches. */
function resultOf(paid: Paid, recording: Recording, phaseId: string): RollResult {
  const faces = paid.faces.slice();
  const matchedRules = paid.matchedRules.slice();
  const rewards = { ...paid.rewards };
  return {
    rollSessionId: sessionIdOf(recording),
    outcome: paid.outcome,
    faces,
    matchedRules,
    rewards,
    cost: paid.cost && { resource: paid.cost.resource, amount: paid.cost.amount },
    multiplier: paid.multiplier,
    popups: [],
    slots: null,
    mode: null,
    steps: [{ phaseId, choiceId: null, faces, matchedRules, modeKey: null, rewards }],
    choice: null,
    publicCounters: {},
    error: null,
    state: nextState(recording.stateBefore, true),
    recording,
  };
}

function paidOf(result: RollResult): Paid | undefined {
  const { outcome, faces, matchedRules, rewards, cost, multiplier, steps, popups, slots } = result;
  if (steps.length !== 1 || steps[0]?.modeKey !== null || popups.length > 0 || slots) return undefined;
  const own = { faces: faces.slice(), matchedRules: matchedRules.slice(), rewards: { ...rewards } };
  return { outcome, multiplier, cost: cost && { ...cost }, ...own };
}

function failing(error: unknown): RandomSource {
  return {
    int() {
      throw error;
    },
  };
}

/** The quick `roll` of a small game that has no state, phases or extensions. It gives undefined, with no draw, for a call that it leaves to the machine. */
export function knownRolls(game: Game): Roller | undefined {
  const { configHash, program, engine } = game;
  const { layout, phases, start, firstSet, rollNeeds, version } = program;
  const isPlain = layout.slots.length === 0 && phases.length === 1 && Object.keys(engine.extensions).length === 0;
  const fewest = firstSet.dice.reduce((count, { table }) => count * (table?.total ?? 1), 1);
  if (!isPlain || firstSet.count || fewest > MOST_THROWS) return undefined;
  const diceCount = firstSet.dice.length;
  /** Null where the throws are too many. */
  const byTerms = new Map<unknown, Throws | null>();
  let room = MOST_THROWS;

  /** Undefined unless both are sound and the request has no terms but a multiplier and a level. */
  function recordingOf(state: GameState, given: RollRequest, draws: readonly number[]): Recording | undefined {
    try {
      checkFields(given);
      if (given.diceSetId || given.triggerSource || given.isTutorial || given.inputs) return undefined;
      const request = copyRequest(given);
      const stateBefore = copyState(state);
      if (stateBefore.pendingMode !== null || stateBefore.round) return undefined;
      return { formatVersion: version, configHash, request, stateBefore, draws, facesGiven: false };
    } catch {
      return undefined;
    }
  }

  /** Has the machine play a roll whose first draws are `taken` already, and keeps what it gave. */
  function learn(
    state: GameState,
    request: RollRequest,
    terms: unknown,
    taken: number[],
    random: RandomSource,
  ): RollResult {
    const bounds: number[] = [];
    const again = taken.values();
    function int(bound: number): number {
      bounds.push(bound);
      const draw = again.next();
      return draw.done ? random.int(bound) : draw.value;
    }
    const result = playCall(game, state, { request, faces: undefined, chooses: false, answer: undefined }, { int });
    if (result.error) return result;
    if (!byTerms.has(terms)) {
      const ofDice = bounds.slice(0, diceCount);
      const count = ofDice.reduce((product, bound) => product * bound, 1);
      const fits = count <= room;
      byTerms.set(terms, fits ? { bounds: ofDice, paid: new Array(count) } : null);
      room -= (fits ? count : 0) + TERMS_COST;
    }
    const throws = byTerms.get(terms);
    if (throws && bounds.length === diceCount) {
      const number = result.recording.draws.reduce((sum, draw, die) => sum * (bounds[die] ?? 0) + draw, 0);
      throws.paid[number] = paidOf(result);
    }
    return result;
  }

  return (state, request, random) => {
    const draws = new Array<number>(diceCount);
    const recording =
      typeof random?.int === "function" ? recordingOf(state, request ?? EMPTY_REQUEST, draws) : undefined;
    if (recording === undefined) return undefined;
    const { multiplier, playerLevel } = recording.request;
    const terms = rollNeeds.level === undefined ? multiplier : `${multiplier} ${playerLevel}`;
    const throws = byTerms.get(terms);
    if (throws === null || (throws === undefined && room <= 0)) return undefined;
    if (throws === undefined) return learn(state, request, terms, [], random);
    let number = 0;
    for (let die = 0; die < diceCount; die++) {
      const bound = throws.bounds[die] ?? 0;
      let draw: number;
      try {
        draw = random.int(bound);
      } catch (error) {
        return learn(state, request, terms, draws.slice(0, die), failing(error));
      }
      draws[die] = draw;
      if (!isDraw(draw, bound)) return learn(state, request, terms, draws.slice(0, die + 1), random);
      number = number * bound + draw;
    }
    const paid = throws.paid[number];
    return paid === undefined ? learn(state, request, terms, draws, random) : resultOf(paid, recording, start.phaseId);
  };
}
