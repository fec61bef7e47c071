import { costOf, type Game, type RollRequest, seatsOf, stakesOf } from "@dice/core/runtime";
import { showValue } from "@dice/formula/runtime";
import { seededRandom } from "@dice/random";
import { own, requireFunds } from "../model/amounts";
import type { Amounts } from "../model/answers";
import { refuse } from "../model/host-error";
import { ENTRY_VERSION, type GameMove, type MatchProgress, MOST_VOIDED } from "../model/moves";
import type { PlayContext, Situation } from "./context";
import { playChoice, playRoll, refusingOnError, voidedTimes } from "./rounds";
import { stateUnder } from "./stored-names";

type Roll = Extract<GameMove, { kind: "roll" }>;

const DAY_MS = 24 * 60 * 60 * 1000;

const REHEARSAL = { random: seededRandom(1), newSeed: () => "", version: ENTRY_VERSION };

/** A context whose draws are thrown away, and have nothing to do with the player's. */
function rehearsalOf(situation: Situation): PlayContext {
  return { ...situation, ...REHEARSAL, terms: { ...situation.terms, fair: false } };
}

export function refusePaused(gameId: string): never {
  refuse("paused", "gameId", `${showValue(gameId)} takes no new rounds for now.`);
}

export function admitStake(game: Game, { multiplier }: RollRequest): void {
  if ((multiplier ?? 1) === 1 || game.config.multipliers || stakesOf(game) === undefined) return;
  const why = 'It lists no "multipliers", and it keeps state between rounds or has no fixed cost.';
  refuse("bad-request", "request.multiplier", `This game takes only the multiplier 1, not ${multiplier}. ${why}`);
}

function priceOfRound(situation: Situation, request: RollRequest): Amounts {
  const { game, progress, at } = situation;
  const cost = refusingOnError(() => costOf(game, stateUnder(situation, progress.state), { ...request, now: at }));
  return cost ? { [cost.resource]: cost.amount } : {};
}

/**
 * A round's price may hang on the rounds before it, and a box may run out. So the purchase is rehearsed with other draws,
 * and whether it is refused tells nothing of the real ones.
 */
function priceOfPurchase(situation: Situation, request: RollRequest, times: number): Amounts {
  const { program, config } = situation.game;
  if (program.hasChoices || config.targets.some(({ modes }) => modes.some(({ phaseId }) => phaseId === undefined)))
    refuse("bad-request", "times", "A round of this game may wait for a choice or a mode, so it takes no times.");
  // It is given all the money that it could need, so that a refusal can name the whole price.
  const resource = program.cost?.resource;
  const balances = resource === undefined ? {} : { [resource]: Number.MAX_SAFE_INTEGER };
  const { cutShortBy, payment } = playRoll(rehearsalOf({ ...situation, balances }), request, times);
  if (cutShortBy) throw cutShortBy;
  return payment.charged;
}

/** A config may have been published since the player saw `maxCost`, or while their request was on its way. */
function admitPrice(situation: Situation, { request, times }: Roll, maxCost: Amounts | undefined): void {
  if (times === undefined && !maxCost) return;
  const price = times === undefined ? priceOfRound(situation, request) : priceOfPurchase(situation, request, times);
  for (const [resource, amount] of Object.entries(price)) {
    if (maxCost && amount > (own(maxCost, resource) ?? 0))
      refuse("price-changed", "maxCost", `This now costs ${amount} of ${showValue(resource)}.`);
    requireFunds(situation.balances, resource, amount);
  }
}

/**
 * A call that fails after a draw is void, which is a free second try. A rare failure should cost the player nothing, and a
 * frequent one must not bend the odds, so each player gets only a few. Keeping the draw for the next try would be no cure:
 * the player would know it, and could bet on it.
 */
function admitDraws(situation: Situation, move: GameMove): void {
  if (voidedTimes(situation).filter((time) => situation.at - time < DAY_MS).length < MOST_VOIDED) return;
  const wouldDraw =
    move.kind === "choose"
      ? playChoice(rehearsalOf(situation), move.choice).results?.some(({ recording }) => recording.draws.length > 0)
      : move.kind === "roll";
  if (!wouldDraw) return;
  const why = `This config has failed after a draw ${MOST_VOIDED} times in a day for this player, and draws no more for them today.`;
  refuse("paused", "playerId", `${why} The audit names the cause. Publish a mended config.`);
}

/** The same for a match, which can then only be cancelled. */
export function admitTurn({ state, voided = 0 }: MatchProgress): void {
  if (state && voided >= MOST_VOIDED)
    refuse("paused", "matchId", `Its config has failed after a draw ${MOST_VOIDED} times, so cancel this match.`);
}

/** Refuses a round that may not begin, or go on. This is no part of `play`, so an entry still replays when these rules tighten. */
export function admitRound(situation: Situation, move: GameMove, maxCost: Amounts | undefined): void {
  const isBeginning = move.kind === "roll" || move.kind === "import";
  if (isBeginning && seatsOf(situation.game))
    refuse("bad-request", "gameId", "This game has seats. Call startMatch to play it.");
  admitDraws(situation, move);
  if (move.kind !== "roll") return;
  admitStake(situation.game, move.request);
  admitPrice(situation, move, maxCost);
}
