import {
  completeMode,
  costOf,
  type Failure,
  type Game,
  type GameState,
  initialState,
  type PublicView,
  publicView,
  type Rewards,
  RollError,
  roll,
} from "@dice/core/runtime";
import type { RandomSource } from "@dice/random";
import type { ServerLog } from "../log";
import { refuse } from "../platform/refusal";
import type { LuckyDiceRoute, Standing } from "./contract";
import type { House } from "./house-rules";
import type { Ledger } from "./ledger";

/** What all players of the game share. */
export interface Setup {
  readonly game: Game;
  readonly house: House;
  readonly ledger: Ledger;
  readonly random: RandomSource;
  readonly log: ServerLog;
}

type Requests = LuckyDiceRoute["requests"];

/** One player's game. It belongs to the account and not to a room, so leaving in the middle of a mode loses nothing. */
export class PlayerGame {
  lastRoll: PublicView | null = null;
  private state: GameState;

  constructor(
    private readonly playerid: number,
    private readonly setup: Setup,
  ) {
    const { game, house, ledger } = setup;
    this.state = initialState(game);
    const paid = game.config.cost ? { [game.config.cost.resource]: house.balance } : {};
    ledger.post({ playerid, kind: "opening", requestId: 0, charged: null, paid });
  }

  roll({ requestId, multiplier, diceSetId }: Requests["roll"]): PublicView {
    const { playerid, state } = this;
    const { game, house, ledger, random } = this.setup;
    if (!house.multipliers.includes(multiplier)) refuse("bad_multiplier", "That multiplier is not on offer.");
    if (diceSetId && !house.diceSetIds.includes(diceSetId)) refuse("bad_dice_set", "That dice set is not on offer.");
    if (state.pendingMode) refuse("mode_pending", "Finish the mode first.");
    const request = { ...house.requestFor(state), multiplier, ...(diceSetId ? { diceSetId } : {}) };
    const result = roll(game, state, request, random);
    if (result.error) this.fail(result.error);
    // A roll changes nothing until its state is kept, so one that cannot be paid for is simply thrown away, unseen.
    if (result.cost && !ledger.affords(playerid, result.cost))
      refuse("insufficient_funds", `Not enough ${result.cost.resource}.`);
    // The mode's payout is counted now, so that completing it can never be refused.
    const full = ledger.overflow(playerid, result.cost, [result.rewards, result.state.pendingMode?.payout ?? {}]);
    if (full !== undefined) refuse("wallet_full", `The wallet cannot hold that many ${full}. Nothing was charged.`);
    this.state = result.state;
    this.lastRoll = publicView(result);
    ledger.post({ playerid, kind: "roll", requestId, charged: result.cost, paid: result.rewards });
    return this.lastRoll;
  }

  complete({ requestId, rollSessionId }: Requests["complete"]): Rewards {
    const { game, ledger } = this.setup;
    const { error, rewards, state } = completeMode(game, this.state, rollSessionId);
    if (error) refuse("no_such_mode", "That roll has no mode to finish.");
    this.state = state;
    ledger.post({ playerid: this.playerid, kind: "complete", requestId, charged: null, paid: rewards });
    return rewards;
  }

  standing(lastRequestId: number): Standing {
    const { state, lastRoll } = this;
    const { game, house, ledger } = this.setup;
    const request = house.requestFor(state);
    const afterMode = { ...state, pendingMode: null };
    const stakes = house.multipliers.flatMap((multiplier) => {
      try {
        return [{ multiplier, cost: costOf(game, afterMode, { ...request, multiplier }) }];
      } catch (error) {
        if (!(error instanceof RollError)) throw error;
        this.report(error);
        return [];
      }
    });
    const { playerLevel: level, isTutorial } = request;
    const balances = ledger.balances(this.playerid);
    return { balances, level, isTutorial, stakes, lastRequestId, lastRoll, inMode: state.pendingMode !== null };
  }

  /** The cause may give the config away, so the client gets only its code. */
  private fail(failure: Failure): never {
    this.report(failure);
    refuse("roll_failed", `The roll failed (${failure.code}). Nothing was charged.`);
  }

  private report({ path, message }: Failure): void {
    this.setup.log({ code: "roll_failed", message: `Player ${this.playerid}: ${path}: ${message}` });
  }
}
