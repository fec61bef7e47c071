import {
  type Answer as Choice,
  choicesOf,
  choose,
  costOf,
  endRound,
  type Failure,
  type GameState,
  type OpenChoice,
  type PublicView,
  publicView,
  RollError,
  type RollRequest,
  type RollResult,
  roll,
  stakesOf,
} from "@dice/core/runtime";
import type { RandomSource } from "@dice/random";
import { added, canPay, overflowOf, requireFunds, withoutZeros } from "../model/amounts";
import type { Amounts } from "../model/answers";
import { HostError, refuse } from "../model/host-error";
import { statePastCaps } from "./past-caps";
import type { Played, Scene } from "./scene";
import { fairRandom, firstSeeds, receiptOf } from "./seeds";
import { stateToStore, stateUnder } from "./stored-names";

export const WALLET_REFUSED: Failure = {
  code: "wallet-refused",
  path: "wallet",
  message: "The studio's wallet did not take the changes.",
};

/** What the view of a call that came to nothing shows in place of its outcome. */
const NOTHING = { outcome: "error", rewards: {}, cost: null, slots: null, mode: null, choice: null } as const;

/** Turns what the engine throws into a refusal. */
export function asking<Value>(ask: () => Value): Value {
  try {
    return ask();
  } catch (error) {
    throw error instanceof RollError ? new HostError(error) : error;
  }
}

/** A choice with only the options that can be paid for; null if there is none. */
export function affordable(choice: OpenChoice | null, balances: Amounts): OpenChoice | null {
  if (choice === null) return null;
  const options = choice.options.filter(({ cost }) => cost === null || canPay(balances, cost.resource, cost.amount));
  return options.length > 0 ? { ...choice, options } : null;
}

/** Plays a call whose price the player has, and settles it. */
function settle(scene: Scene, call: (random: RandomSource) => RollResult): Played {
  const { game, terms, progress } = scene;
  const { configHash, publicationId } = terms;
  const seeds = terms.fair ? (progress.seeds ?? firstSeeds(scene.newSeed)) : undefined;
  const result = call(seeds ? fairRandom(seeds) : scene.random);
  const fair = seeds && { fair: receiptOf(seeds) };
  const counted = seeds ? { ...progress, seeds: { ...seeds, count: seeds.count + 1 } } : progress;

  const { cost, rewards } = result;
  const changes = withoutZeros(cost ? added(rewards, { [cost.resource]: cost.amount }, -1) : rewards);
  const failure =
    result.error ?? overflowOf(scene.balances, changes) ?? (scene.walletRefused ? WALLET_REFUSED : undefined);
  let view: PublicView = publicView(result);
  if (failure) {
    if (result.recording.draws.length === 0) throw new HostError(failure);
    view = { ...view, ...NOTHING, popups: [], steps: [], counters: {}, error: { code: failure.code } };
    const answer = { view, balances: scene.balances, configHash, ...fair };
    return { progress: counted, changes: {}, answer, result, failure };
  }

  const balances = added(scene.balances, changes);
  let state: GameState = terms.isEvent ? statePastCaps(game, result) : result.state;
  if (view.choice) {
    view = { ...view, choice: affordable(view.choice, balances) };
    if (view.choice === null) {
      view = { ...view, outcome: Object.values(rewards).some((amount) => amount > 0) ? "reward" : "none" };
      state = endRound(game, state).state;
    }
  }
  return {
    progress: { ...counted, state: stateToStore(scene, state, progress.state), publication: publicationId },
    changes,
    answer: { view, balances, configHash, ...fair },
    result,
  };
}

export function playRoll(scene: Scene, asked: RollRequest): Played {
  const { game, progress, balances, at } = scene;
  const state = stateUnder(scene, progress.state);
  const request = { ...asked, now: at };
  const cost = asking(() => costOf(game, state, request));
  const { multiplier } = request;
  if (typeof multiplier === "number" && stakesOf(game)?.includes(multiplier) === false) {
    const message = `This game keeps state between rounds and lists no "multipliers", so it takes only 1, not ${multiplier}.`;
    refuse("bad-request", "request.multiplier", message);
  }
  if (cost) requireFunds(balances, cost.resource, cost.amount);
  return settle(scene, (random) => roll(game, state, request, random));
}

export function playChoice(scene: Scene, choice: Choice): Played {
  const { game, progress, balances } = scene;
  const state = stateUnder(scene, progress.state);
  const options = asking(() => choicesOf(game, state))?.options;
  const cost = options?.find(({ choiceId }) => choiceId === choice.choiceId)?.cost;
  if (cost) requireFunds(balances, cost.resource, cost.amount);
  return settle(scene, (random) => choose(game, state, choice, random));
}
