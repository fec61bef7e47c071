import { messageOf } from "@dice/formula/runtime";
import type { KeyedCall, PlayerCall, Position, Rolled } from "@dice/host";
import type { Refusal } from "@dice/protocol";
import type { Account } from "../platform/accounts";
import { Refused, refuse } from "../platform/refusal";
import type { CallView, Round } from "../route";
import type { PlayerStatus } from "./clients";
import { giveRefill } from "./play-money";
import {
  keyOf,
  MOST_CALLS,
  NO_PLAY,
  type RecentPlay,
  readRecentPlay,
  recentAfter,
  recentAfterMode,
  type ServerFields,
  saveSpots,
} from "./recent-play";
import { inPlayersWords, isOutOfDate, isRefusal, NO_CHOICE } from "./refusals";
import type { Requests } from "./requests";
import { callViewOf } from "./round";
import type { Setup } from "./setup";
import { standingOf } from "./standing";

const STALE: Refusal = {
  code: "bad_request_id",
  message: "You have played on somewhere else. The table is now up to date.",
};

/** One player's game, which belongs to the account and not to a room. The host plays and pays; calls must take turns. */
export class PlayerGame {
  private recent: RecentPlay = NO_PLAY;
  /** As last shown to the player. The host checks each call against the present, so this may lag. */
  private position: Position | undefined;
  /** Read with the call that has just been played, for the next `status`. */
  private positionAfterCall: Position | undefined;
  private readonly who: PlayerCall;

  constructor(
    private readonly account: Account,
    private readonly setup: Setup,
  ) {
    this.who = { gameId: setup.gameId, playerId: account.playerId };
  }

  /** Reads what the player did last, here or through another server, answered or not. */
  async reread(): Promise<void> {
    this.position = undefined;
    this.positionAfterCall = undefined;
    const { host, house } = this.setup;
    this.recent = await readRecentPlay(host, this.who, this.recent, house.languages, (error) => this.report(error));
  }

  /** Its stakes and its choice are worded only in `languages`. */
  async status(languages: readonly string[]): Promise<PlayerStatus> {
    const position = this.positionAfterCall ?? (await this.setup.host.position(this.who));
    this.positionAfterCall = undefined;
    this.position = position;
    const standing = standingOf(position, this.recent, this.setup.house, languages, (error) => this.report(error));
    return { game: position.game, standing };
  }

  roll({ requestId, multiplier, diceSetId, agreed }: Requests["roll"]): Promise<CallView> {
    const { host, house } = this.setup;
    return this.keyed(requestId, async (call, position, isRetry) => {
      if (!isRetry && !house.offered(position.game).includes(multiplier))
        refuse("bad_multiplier", "That multiplier is not on offer.");
      if (diceSetId && !house.diceSetIds.includes(diceSetId)) refuse("bad_dice_set", "That dice set is not on offer.");
      const fixed = isRetry ? this.recent.lastFields.request : house.requestFor(position.state);
      const request = { ...fixed, multiplier, ...(diceSetId ? { diceSetId } : {}) };
      const maxCost = agreed ? (agreed.cost ? { [agreed.cost.resource]: agreed.cost.amount } : {}) : undefined;
      const answer = await this.withPositionAfter(host.roll({ ...call, request, maxCost }));
      return this.enter(requestId, position, answer, { request });
    });
  }

  choose({ requestId, choiceId, dice, pick, spot }: Requests["choose"]): Promise<CallView> {
    const { host } = this.setup;
    return this.keyed(requestId, async (call, position, isRetry) => {
      if (!isRetry) await this.noteSpot(requestId, spot ?? undefined);
      const after = isRetry ? this.recent.lastFields.after : position.entryId;
      if (!isRetry && after === undefined) throw new Refused(NO_CHOICE);
      const answer = await this.withPositionAfter(
        host.choose({ ...call, choiceId, dice: dice ?? undefined, pick: pick ?? undefined, after }),
      );
      return this.enter(requestId, position, answer, { after });
    });
  }

  complete({ requestId, rollSessionId }: Requests["complete"]): Promise<Round["won"]> {
    return this.keyed(requestId, async (call, { state }, isRetry) => {
      if (!isRetry && state.pendingMode?.rollSessionId !== rollSessionId)
        refuse("no_such_mode", "That roll has no mode to finish.");
      const { rewards } = await this.withPositionAfter(this.setup.host.complete(call));
      if (!isRetry) this.recent = recentAfterMode(this.recent, requestId, rewards);
      return rewards;
    });
  }

  /** Does nothing unless a refill is due, so a retry gives no second one. */
  async refill(): Promise<void> {
    await giveRefill(this.setup, this.who.playerId, (await this.status([])).standing.refill);
  }

  /** Makes a call under its request's key, which is how the host knows a retry. */
  private async keyed<Value>(
    requestId: number,
    act: (call: KeyedCall, position: Position, isRetry: boolean) => Promise<Value>,
  ): Promise<Value> {
    if (requestId !== this.recent.lastRequestId + 1) await this.reread();
    const { lastRequestId } = this.recent;
    const isRetry = requestId === lastRequestId && requestId > 0;
    if (!isRetry && requestId !== lastRequestId + 1) throw new Refused(STALE);
    try {
      const call = { ...this.who, key: keyOf(this.who.gameId, this.account, requestId) };
      return await act(call, this.position ?? (await this.setup.host.position(this.who)), isRetry);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      if (isOutOfDate(error)) await this.reread();
      const known = isOutOfDate(error) ? STALE : inPlayersWords(error);
      throw known ? new Refused(known) : this.failure(error.code, error);
    }
  }

  /** The host keeps a player's calls in order, so a position that is asked for at once shares the call's transaction. */
  private async withPositionAfter<Answer>(call: Promise<Answer>): Promise<Answer> {
    const [answer, position] = await Promise.all([call, this.setup.host.position(this.who).catch(() => undefined)]);
    this.positionAfterCall = position;
    return answer;
  }

  private async enter(requestId: number, before: Position, answer: Rolled, fields: ServerFields): Promise<CallView> {
    const fresh = answer.configHash === before.game.configHash && this.setup.takeResult(answer.entryId);
    const { game, result } = fresh
      ? { game: before.game, result: fresh }
      : await this.setup.host.replay(answer.entryId);
    if (!game || !result) throw new Error(`The entry ${answer.entryId} is no roll or choice.`);
    const view = callViewOf(
      game,
      result,
      answer.view,
      this.setup.house.languages,
      fields.request ? undefined : this.recent.spots[requestId],
    );
    if (requestId > this.recent.lastRequestId) this.recent = recentAfter(this.recent, requestId, view, fields);
    if (view.error) throw this.failure(view.error.code, `${view.error.code}; see the entry ${answer.entryId}.`);
    return view;
  }

  /** Stored before the choice is played, so that no door is ever open with its place lost. */
  private async noteSpot(requestId: number, spot: number | undefined): Promise<void> {
    if (spot === this.recent.spots[requestId]) return;
    const kept = Object.entries(this.recent.spots).filter(([id]) => Number(id) < requestId);
    const spots = Object.fromEntries([...kept.slice(-MOST_CALLS), ...(spot === undefined ? [] : [[requestId, spot]])]);
    await saveSpots(this.setup.host, this.who, spots);
    this.recent = { ...this.recent, spots };
  }

  /** The cause may give the config away, so the client gets only its code. */
  private failure(code: string, cause: unknown): Refused {
    this.report(cause);
    return new Refused({ code: "roll_failed", message: `The roll failed (${code}). Nothing was charged.` });
  }

  private report(cause: unknown): void {
    this.setup.log({
      code: "roll_failed",
      message: `Player ${JSON.stringify(this.who.playerId)}: ${messageOf(cause)}`,
    });
  }
}
