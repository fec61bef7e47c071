import { statePastCaps } from "@dice/core/engine";
import {
  type Answer as Choice,
  type Cost,
  choicesOf,
  choose,
  costOf,
  endRound,
  type Failure,
  type Game,
  type GameState,
  type OpenChoice,
  type PublicView,
  publicView,
  RollError,
  type RollRequest,
  type RollResult,
  roll,
} from "@dice/core/runtime";
import type { RandomSource } from "@dice/random";
import { added, canPay, NO_AMOUNTS, own, requireFunds } from "../model/amounts";
import type { Amounts } from "../model/answers";
import { HostError, refuse } from "../model/host-error";
import { MOST_VOIDED, type Progress } from "../model/moves";
import type { Holdings, PlayContext, Played, Situation } from "./context";
import { answerHoldings, NO_PAYMENT, pay } from "./payment";
import { fairRandom, firstSeeds, receiptOf } from "./seeds";
import { stateToStore, stateUnder } from "./stored-names";

/** The view of a call that failed after a draw. */
export function withoutOutcome(view: PublicView, { code }: Failure): PublicView {
  const nothing = {
    rewards: {},
    cost: null,
    slots: null,
    mode: null,
    choice: null,
    popups: [],
    steps: [],
    counters: {},
  };
  return { ...view, ...nothing, outcome: "error", error: { code } };
}

/** Turns what the engine throws into a refusal. */
export function refusingOnError<Value>(ask: () => Value): Value {
  try {
    return ask();
  } catch (error) {
    throw error instanceof RollError ? new HostError(error) : error;
  }
}

/** A choice with only the options and picks that can be paid for; null if there is none. */
export function affordable(choice: OpenChoice | null, balances: Amounts): OpenChoice | null {
  if (choice === null) return null;
  const isInReach = ({ cost }: { cost: Cost | null }): boolean =>
    cost === null || canPay(balances, cost.resource, cost.amount);
  const options = choice.options
    .map((option) => (option.picks ? { ...option, picks: option.picks.filter(isInReach) } : option))
    .filter((option) => isInReach(option) && option.picks?.length !== 0);
  return options.length > 0 ? { ...choice, options } : null;
}

/** Plays one round or choice. `charged` is what the rounds before it in the same purchase cost. */
type PlayOne = (state: GameState, random: RandomSource, charged: Amounts) => RollResult;

/** What the engine made of a call, before anything is paid. */
interface Outcome {
  readonly results: RollResult[];
  readonly state: GameState;
  readonly charged: Amounts;
  readonly rewards: Amounts;
  readonly cutShortBy?: HostError;
}

function stateAfter({ game, terms, version }: PlayContext, result: RollResult): GameState {
  if (terms.isEvent) return statePastCaps(game, result, []);
  return version === 1 ? result.state : statePastCaps(game, result, terms.drops);
}

function playEach(
  context: PlayContext,
  times: number,
  randomAt: (round: number) => RandomSource,
  one: PlayOne,
): Outcome {
  const results: RollResult[] = [];
  let state = stateUnder(context, context.progress.state);
  let charged = NO_AMOUNTS;
  let rewards = NO_AMOUNTS;
  try {
    while (results.length < times) {
      const result = one(state, randomAt(results.length), charged);
      if (result.error && result.recording.draws.length === 0) throw new HostError(result.error);
      results.push(result);
      if (result.error) break;
      state = stateAfter(context, result);
      if (result.cost) charged = added(charged, { [result.cost.resource]: result.cost.amount });
      rewards = added(rewards, result.rewards);
    }
  } catch (error) {
    if (results.length === 0 || !(error instanceof HostError)) throw error;
    // Refusing now would let the rounds that have been drawn be drawn again.
    return { results, state, charged, rewards, cutShortBy: error };
  }
  return { results, state, charged, rewards };
}

/** Why version 1 voided a draw, if it did. */
function voidedAtVersion1({ walletRefused }: PlayContext, withheld: Amounts): Failure | undefined {
  const [resource] = Object.keys(withheld);
  if (resource !== undefined)
    return { code: "wallet-full", path: `balances.${resource}`, message: "A balance would have passed 2^53 − 1." };
  const message = "The studio's wallet did not take the changes.";
  return walletRefused ? { code: "wallet-refused", path: "wallet", message } : undefined;
}

/** The times of the player's last voided calls under this publication, oldest first. */
export function voidedTimes({ progress: { voided }, terms }: Situation): readonly number[] {
  return voided?.publication === terms.publicationId ? voided.times : [];
}

function voidedAfter(context: PlayContext): Progress["voided"] {
  return { publication: context.terms.publicationId, times: [...voidedTimes(context), context.at].slice(-MOST_VOIDED) };
}

/** Plays a call and settles it. Without `times` it is one round or choice, and its answer has one `view`. */
function settle(context: PlayContext, times: number | undefined, one: PlayOne): Played {
  const { game, terms, progress } = context;
  const { configHash, publicationId } = terms;
  const first = terms.fair ? (progress.seeds ?? firstSeeds(context.newSeed)) : undefined;
  const randomAt = (round: number): RandomSource =>
    first ? fairRandom({ ...first, count: first.count + round }) : context.random;
  const outcome = playEach(context, times ?? 1, randomAt, one);
  const { results, rewards, cutShortBy } = outcome;
  const last = results.reduce((_, later) => later);
  const fair = first && { fair: receiptOf(first) };
  const counted = first ? { ...progress, seeds: { ...first, count: first.count + results.length } } : progress;
  const { payment, after } = pay(context, outcome.charged, rewards);

  let view: PublicView = publicView(last);
  const failure = last.error ?? (context.version === 1 ? voidedAtVersion1(context, payment.withheld) : undefined);
  if (failure) {
    view = withoutOutcome(view, failure);
    const answer = { ...(times ? { views: [view] } : { view }), ...answerHoldings(context), configHash, ...fair };
    const voided = context.version > 1 && { voided: voidedAfter(context) };
    return { progress: { ...counted, ...voided }, payment: NO_PAYMENT, answer, results, failure };
  }

  let { state } = outcome;
  if (view.choice) {
    view = { ...view, choice: affordable(view.choice, after.balances) };
    if (view.choice === null) {
      view = { ...view, outcome: Object.values(rewards).some((amount) => amount > 0) ? "reward" : "none" };
      state = endRound(game, state).state;
    }
  }
  const answer = times
    ? { views: results.map(publicView), ...answerHoldings(after), configHash, ...fair }
    : { view, ...answerHoldings(after), configHash, ...fair };
  const stored = stateToStore(context, state, progress.state);
  return {
    progress: { ...counted, state: stored, publication: publicationId },
    payment,
    answer,
    balances: after.balances,
    results,
    cutShortBy,
  };
}

/** Refuses a price that the player cannot pay on top of what they have been `charged` in this call. */
export function requirePrice({ balances, owed }: Holdings, { resource, amount }: Cost, charged: Amounts): void {
  requireFunds(balances, resource, amount + (own(charged, resource) ?? 0));
  if (amount > 0 && (own(owed, resource) ?? 0) < 0)
    refuse("wallet-refused", "wallet", "The wallet has still not taken the charge for an earlier draw.");
}

export function playRoll(context: PlayContext, asked: RollRequest, times: number | undefined): Played {
  const { game, at } = context;
  const request = { ...asked, now: at };
  return settle(context, times, (state, random, charged) => {
    const cost = refusingOnError(() => costOf(game, state, request));
    if (cost) requirePrice(context, cost, charged);
    return roll(game, state, request, random);
  });
}

/** Null for a choice that is free, or is not open. */
export function priceOfChoice(game: Game, state: GameState, choice: Choice): Cost | null {
  const option = refusingOnError(() => choicesOf(game, state))?.options.find(
    ({ choiceId }) => choiceId === choice.choiceId,
  );
  const picked = option?.picks?.find(({ pick }) =>
    Object.keys(pick).every((name) => pick[name] === choice.pick?.[name]),
  );
  return (picked ?? option)?.cost ?? null;
}

export function playChoice(context: PlayContext, choice: Choice): Played {
  const { game } = context;
  return settle(context, undefined, (state, random, charged) => {
    const cost = priceOfChoice(game, state, choice);
    if (cost) requirePrice(context, cost, charged);
    return choose(game, state, choice, random);
  });
}
