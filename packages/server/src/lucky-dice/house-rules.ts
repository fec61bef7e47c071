import { costOf, type Game, type GameState, initialState, type RollRequest, stakesOf } from "@dice/core/runtime";
import { checkWhole, LONGEST_TIMER } from "../check-whole";

/** What the server decides and no client can. */
export interface HouseRules {
  /** What a new player holds of the cost's resource. Default: 1,000; with `authenticate`, 0. */
  readonly balance?: number;
  /** What a player who can pay for no roll may ask for. 0 gives nothing. Default: `balance`; with `authenticate`, 0. */
  readonly refill?: number;
  /** The multipliers that a client may ask for, among `stakesOf(game)`. Default: all of those, or else 1, 2, 5 and 10. */
  readonly multipliers?: readonly number[];
  /** The dice sets that a client may ask for. Default: none, so that the request's or the game's first is rolled. */
  readonly diceSetIds?: readonly string[];
  /** How many of a new player's rolls are a tutorial. Default: 0. */
  readonly tutorialRolls?: number;
  /** Fields of every roll's request. Without a `playerLevel`, a player starts at 1 and gains one every 25 rolls. */
  readonly request?: RollRequest;
  /** The languages in which clients may ask for the game's words. Default: `en` and `zh`. */
  readonly languages?: readonly string[];
  /** How long a player has for each move of a match, before a bot plays for them. Default: 30 s. */
  readonly turnMs?: number;
  /** How long a bot waits before it moves, for each throw that the players have to watch. Default: 1.5 s. */
  readonly botPauseMs?: number;
}

/** House rules with their defaults filled in. */
export interface House extends Required<Omit<HouseRules, "request" | "tutorialRolls" | "multipliers">> {
  /** The server gives money away. If not, it is real, and nothing here may make any. */
  readonly playMoney: boolean;
  /** The multipliers on offer under a config, which may have been published since the start. */
  offered(game: Game): readonly number[];
  requestFor(state: GameState): RollRequest & { playerLevel: number; isTutorial: boolean };
}

const ROLLS_PER_LEVEL = 25;

const USUAL_STAKES = [1, 2, 5, 10];

function checkOffered(game: Game, multipliers: readonly number[]): void {
  const taken = stakesOf(game);
  if (multipliers.length === 0) throw new RangeError("multipliers must not be empty.");
  for (const multiplier of multipliers) checkWhole("A multiplier", multiplier, 1);
  const refused = multipliers.find((multiplier) => taken?.includes(multiplier) === false);
  if (refused === undefined) return;
  const cause = game.config.multipliers
    ? `The config's multipliers are ${taken?.join(", ")}.`
    : 'The game keeps state between rounds or has no fixed cost, so a player could raise the stake when a prize is due or a round is free. List the stakes under "multipliers" in its config, and run dice check.';
  throw new RangeError(`The multiplier ${refused} cannot be offered. ${cause}`);
}

/** Throws now on rules under which the game could not be rolled, such as a required input left out. */
export function houseOf(game: Game, rules: HouseRules, playMoney: boolean): House {
  const { balance = playMoney ? 1000 : 0, refill = playMoney ? balance : 0 } = rules;
  const { diceSetIds = [], tutorialRolls = 0, request = {}, languages = ["en", "zh"] } = rules;
  const { turnMs = 30_000, botPauseMs = 1500 } = rules;
  checkWhole("turnMs", turnMs, 1, LONGEST_TIMER);
  checkWhole("botPauseMs", botPauseMs, 0, 60_000);
  if (languages.length === 0) throw new RangeError("languages must not be empty.");
  for (const [name, value] of Object.entries({ balance, refill, tutorialRolls })) checkWhole(name, value, 0);
  if (rules.multipliers) checkOffered(game, rules.multipliers);
  if (request.multiplier !== undefined) throw new RangeError("The player picks the multiplier, from multipliers.");

  const requestFor: House["requestFor"] = ({ rollCount }) => ({
    ...request,
    playerLevel: request.playerLevel ?? 1 + Math.floor(rollCount / ROLLS_PER_LEVEL),
    isTutorial: request.isTutorial ?? rollCount < tutorialRolls,
  });
  const state = initialState(game);
  const first = { ...requestFor(state), now: Date.now() };
  for (const diceSetId of [request.diceSetId, ...diceSetIds]) costOf(game, state, { ...first, diceSetId });

  function offered(inForce: Game): readonly number[] {
    const taken = stakesOf(inForce);
    const wanted = Array.from(new Set(rules.multipliers)).filter((multiplier) => taken?.includes(multiplier) ?? true);
    return wanted.length > 0 ? wanted : (taken ?? USUAL_STAKES);
  }
  return {
    balance,
    refill,
    playMoney,
    diceSetIds,
    languages,
    turnMs,
    botPauseMs,
    offered,
    requestFor,
  };
}
