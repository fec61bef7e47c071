import { costOf, type Game, type GameState, initialState, type RollRequest, stakesOf } from "@dice/core/runtime";
import { checkWhole } from "../whole";

/** What the server decides and no client can. */
export interface HouseRules {
  /** What a new player holds of the cost's resource. Default: 1,000. */
  readonly balance?: number;
  /** The multipliers that a client may ask for, among `stakesOf(game)`. Default: all of those, or else 1, 2, 5 and 10. */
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

function checkPlayable({ config }: Game): void {
  const waiting = config.phases.find(({ choices }) => choices);
  if (waiting)
    throw new RangeError(
      `The development server cannot play choices, and this game has them in the phase "${waiting.phaseId}". Play it with dice roll.`,
    );
}

function offeredOf(game: Game, wanted: readonly number[] | undefined): number[] {
  const taken = stakesOf(game);
  const multipliers = wanted ?? taken ?? [1, 2, 5, 10];
  if (multipliers.length === 0) throw new RangeError("multipliers must not be empty.");
  for (const multiplier of multipliers) checkWhole("A multiplier", multiplier, 1);
  const refused = multipliers.find((multiplier) => taken?.includes(multiplier) === false);
  if (refused === undefined) return Array.from(new Set(multipliers));
  const cause = game.config.multipliers
    ? `The config's multipliers are ${taken?.join(", ")}.`
    : 'The game keeps state between rounds, so a player could raise the stake when a prize is due. List the stakes under "multipliers" in its config, and run dice check.';
  throw new RangeError(`The multiplier ${refused} cannot be offered. ${cause}`);
}

/** Throws now on rules under which the game could not be rolled, such as a required input left out. */
export function houseOf(game: Game, rules: HouseRules): House {
  const { balance = 1000, diceSetIds = [], tutorialRolls = 0, request = {} } = rules;
  checkPlayable(game);
  checkWhole("balance", balance, 0);
  checkWhole("tutorialRolls", tutorialRolls, 0);
  const multipliers = offeredOf(game, rules.multipliers);
  if (request.multiplier !== undefined) throw new RangeError("The player picks the multiplier, from multipliers.");

  const requestFor: House["requestFor"] = ({ rollCount }) => ({
    ...request,
    playerLevel: request.playerLevel ?? 1 + Math.floor(rollCount / ROLLS_PER_LEVEL),
    isTutorial: request.isTutorial ?? rollCount < tutorialRolls,
    now: request.now ?? Date.now(),
  });
  const state = initialState(game);
  for (const diceSetId of [request.diceSetId, ...diceSetIds]) costOf(game, state, { ...requestFor(state), diceSetId });
  return { balance, multipliers, diceSetIds, requestFor };
}
