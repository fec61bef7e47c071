import { costOf, type Game, type GameState, initialState, type RollRequest } from "@dice/core/runtime";
import { checkWhole } from "../whole";

/** What the server decides and no client can. */
export interface HouseRules {
  /** What a new player holds of the cost's resource. Default: 1,000. */
  readonly balance?: number;
  /** The multipliers that a client may ask for. Default: 1, 2, 5 and 10. */
  readonly multipliers?: readonly number[];
  /** The dice sets that a client may ask for. Default: none, so that the request's or the game's first is rolled. */
  readonly diceSetIds?: readonly string[];
  /** How many of a new player's rolls are a tutorial. Default: 0. */
  readonly tutorialRolls?: number;
  /** Fields of every roll's request. Without a `playerLevel`, a player starts at 1 and gains one every 25 rolls. */
  readonly request?: RollRequest;
}

/** House rules with their defaults filled in. */
export interface House extends Required<Omit<HouseRules, "request" | "tutorialRolls">> {
  requestFor(state: GameState): RollRequest & { playerLevel: number; isTutorial: boolean };
}

const ROLLS_PER_LEVEL = 25;

/** Throws now on rules under which the game could not be rolled, such as a required input left out. */
export function houseOf(game: Game, rules: HouseRules): House {
  const { balance = 1000, multipliers = [1, 2, 5, 10], diceSetIds = [], tutorialRolls = 0, request = {} } = rules;
  checkWhole("balance", balance, 0);
  checkWhole("tutorialRolls", tutorialRolls, 0);
  if (multipliers.length === 0) throw new RangeError("multipliers must not be empty.");
  for (const multiplier of multipliers) checkWhole("A multiplier", multiplier, 1);
  if (request.multiplier !== undefined) throw new RangeError("The player picks the multiplier, from multipliers.");

  const requestFor: House["requestFor"] = ({ rollCount }) => ({
    ...request,
    playerLevel: request.playerLevel ?? 1 + Math.floor(rollCount / ROLLS_PER_LEVEL),
    isTutorial: request.isTutorial ?? rollCount < tutorialRolls,
    now: request.now ?? Date.now(),
  });
  const state = initialState(game);
  for (const diceSetId of [request.diceSetId, ...diceSetIds]) costOf(game, state, { ...requestFor(state), diceSetId });
  return { balance, multipliers: Array.from(new Set(multipliers)), diceSetIds, requestFor };
}
