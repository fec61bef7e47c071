import { randomUUID } from "node:crypto";
import { messageOf } from "@dice/formula/runtime";
import type { Refusal } from "@dice/protocol";
import type { PlayerStatus } from "../lucky-dice/clients";
import { giveRefill, heldOf } from "../lucky-dice/play-money";
import { CANNOT_PAY, inPlayersWords, isRefusal } from "../lucky-dice/refusals";
import { LUCKY_DICE_ROUTE, type Requests } from "../lucky-dice/requests";
import type { Setup } from "../lucky-dice/setup";
import type { Account } from "../platform/accounts";
import type { GameRoom, Place } from "../platform/hosted-game";
import { orRefusal, Refused, refuse } from "../platform/refusal";
import type { CallView, MatchSeat } from "../route";
import { serialQueue } from "../serial-queue";
import { isBot, type NextMatch, nextMatch } from "./lineup";
import { FAILED, LiveMatch, TOO_LATE } from "./live-match";
import { callFor } from "./match-summary";
import { type Arrangement, type Contestant, forgetTable, type SavedTable, saveTable, tableText } from "./saved-tables";
import { seatIn, statusAt, type TableState } from "./table-standing";
import { TurnClock } from "./turn-clock";
import type { Wallets } from "./wallets";

/** A table as it was before a restart. */
export interface Restored {
  readonly saved: SavedTable;
  readonly match: LiveMatch | null;
}

/** Whose request a task is. */
export interface Asker {
  readonly account: Account;
  readonly requestId: number;
}

const SEAT_CANNOT_PAY: Refusal = {
  code: "seat_cannot_pay",
  message: "A player or a bot cannot pay, so the match has not begun. Nothing was charged.",
};

/** How long to wait after the database has failed. */
const RETRY_MS = 2000;
const MOST_THROWS_WATCHED = 4;

/** One room's matches: who is ready, whose turn it is, and when a bot moves. All that changes it goes through `act`. */
export class MatchTable {
  private readonly tableId: string;
  private arrangement: Arrangement;
  private match: LiveMatch | null;
  /** The terms that each player is ready for, by their id. */
  private readonly ready = new Map<string, string>();
  /** The players whose time ran out, and who have not been back since. */
  private readonly timedOut = new Set<string>();
  private readonly clock = new TurnClock((turn) => this.actInBackground(() => this.timeUp(turn)));
  private readonly enqueue = serialQueue();
  private lastSaved = "";
  private retry: NodeJS.Timeout | undefined;
  /** The room has been dissolved, and that calls its match off. */
  private isCalledOff = false;
  private isStopped = false;

  constructor(
    private readonly setup: Setup,
    private readonly wallets: Wallets,
    private readonly room: GameRoom,
    private readonly onClosed: () => void,
    restored?: Restored,
  ) {
    const { tableId = randomUUID(), bots = 0, multiplier = null, played = 0, match = null } = restored?.saved ?? {};
    this.tableId = tableId;
    this.match = restored?.match ?? null;
    this.arrangement = { bots, multiplier, played, match: this.match && match };
  }

  status({ playerId }: Account, state = this.state()): PlayerStatus {
    return statusAt(state, this.setup.house, playerId, this.wallets.of(playerId));
  }

  /** Makes a change, does all that follows from it, and tells the table. It rejects if the database has failed. */
  act(change: () => unknown, asker?: Asker): Promise<void> {
    return this.enqueue(async () => {
      if (this.isStopped) return;
      const shown = this.match?.summary;
      try {
        const outcome = await orRefusal(async () => ({ done: await change() }));
        const notBegun = await this.advance();
        const { lastCall = null, status } = this.match?.summary ?? {};
        const call = lastCall === shown?.lastCall ? null : lastCall;
        await this.readWallets((playerId) => status !== shown?.status || this.movesMoneyOf(playerId, call));
        this.setClock();
        this.tell(call, notBegun, asker && { ...asker, ...("error" in outcome && outcome) });
      } catch (error) {
        clearTimeout(this.retry);
        this.clock.stop();
        if (!this.isStopped) this.retry = setTimeout(() => this.actInBackground(), RETRY_MS);
        throw error;
      }
    });
  }

  /** `act`, for a change that nobody waits for. A failure is logged. */
  actInBackground(change: () => unknown = () => {}): void {
    this.act(change).catch((error) =>
      this.setup.log({ code: "handler_failed", message: `Room ${this.room.roomcode}: ${messageOf(error)}` }),
    );
  }

  arrange({ playerId }: Account, { bots, multiplier }: Requests["arrange"]): void {
    const { max, stakes } = this.next();
    if (this.isOn) throw new Refused(TOO_LATE);
    if (this.places[0]?.account.playerId !== playerId) refuse("not_owner", "Only the room's owner can change that.");
    if (bots < 0 || bots >= max) refuse("bad_bots", `A match has ${max - 1} bots at most.`);
    if (!stakes.some((stake) => stake.multiplier === multiplier))
      refuse("bad_multiplier", "That multiplier is not on offer.");
    this.arrangement = { ...this.arrangement, bots, multiplier };
    this.ready.clear();
  }

  /** For the terms that the player saw. With `true`, for whatever they are now; with none, no longer. */
  async setReady({ playerId }: Account, terms: string | true | undefined): Promise<void> {
    this.ready.delete(playerId);
    if (terms === undefined || this.isOn) return;
    await this.wallets.read(playerId);
    const { fee, terms: current } = this.next();
    if (terms !== true && terms !== current) refuse("terms_changed", "The next match has changed. Look again.");
    if (fee && heldOf(this.wallets.of(playerId), fee.resource) < fee.amount) throw new Refused(CANNOT_PAY);
    this.ready.set(playerId, current);
  }

  async choose(account: Account, { turn, choiceId, dice, pick }: Requests["choose"]): Promise<void> {
    if (!turn || turn.matchId !== this.match?.saved.matchId) throw new Refused(TOO_LATE);
    this.comeBack(account);
    await this.match.move(account.playerId, turn.after, { choiceId, dice: dice ?? undefined, pick: pick ?? undefined });
  }

  /** A player has come or gone. Whoever returns must say again that they are ready, and has their seat back. */
  presenceChanged(account: Account): void {
    this.ready.delete(account.playerId);
    if (account.peer) this.comeBack(account);
  }

  comeBack({ playerId }: Account): void {
    this.timedOut.delete(playerId);
  }

  /** Does nothing unless a refill is due, so a retry gives no second one. */
  async refill(account: Account): Promise<void> {
    await this.wallets.read(account.playerId);
    await giveRefill(this.setup, account.playerId, this.status(account).standing.refill);
    await this.wallets.read(account.playerId);
  }

  dissolve(): void {
    this.isCalledOff = this.isCancellable;
    this.actInBackground();
  }

  /** Leaves it as it is saved, for the next start. */
  stop(): void {
    this.isStopped = true;
    this.clock.stop();
    clearTimeout(this.retry);
  }

  private get places(): readonly Place[] {
    return this.room.table() ?? [];
  }

  private get isOn(): boolean {
    return this.match?.summary.status === "on";
  }

  /** With real money, every seat must be there to object. Otherwise someone who was losing could call the match off alone. */
  private get isCancellable(): boolean {
    const contestants = this.match?.saved.contestants ?? [];
    return this.setup.house.playMoney || contestants.every((each) => this.presenceOf(each) === "here");
  }

  private next(): NextMatch {
    return nextMatch(this.wallets.inForce, this.setup.house, this.places, this.arrangement);
  }

  private isReady(contestant: Contestant, { terms }: NextMatch): boolean {
    return isBot(contestant) || this.ready.get(contestant.playerId) === terms;
  }

  private presenceOf({ playerId }: Contestant): MatchSeat["presence"] {
    const place = this.places.find(({ account }) => account.playerId === playerId);
    return !place || this.timedOut.has(playerId) ? "auto" : place.account.peer ? "here" : "offline";
  }

  private state(): TableState {
    const { match, isCancellable } = this;
    const next = this.next();
    const isTimed = match?.inTurn !== undefined && this.presenceOf(match.inTurn) !== "auto";
    return {
      match,
      next,
      isCancellable,
      clock: isTimed ? { leftMs: this.clock.leftMs, turnMs: this.setup.house.turnMs } : null,
      ownerId: this.places[0]?.account.playerId,
      isReady: (contestant) => this.isReady(contestant, next),
      presenceOf: (contestant) => this.presenceOf(contestant),
    };
  }

  /** Cancels, begins, saves and closes, as is due. Gives the reason if a match that was due could not begin. */
  private async advance(): Promise<Refusal | undefined> {
    // The host may have begun a match, and its answer been lost.
    if (this.arrangement.match && this.arrangement.match !== this.match?.saved) await this.readNewMatch();
    if (this.isCalledOff && this.isOn) await this.match?.cancel();
    const notBegun = this.isDue(this.next()) ? await this.begin() : undefined;
    if (this.places.length > 0 || this.isOn) await this.save();
    else if (!this.isStopped) {
      await forgetTable(this.setup, this.tableId);
      this.stop();
      this.onClosed();
    }
    return notBegun;
  }

  private isDue(next: NextMatch): boolean {
    const { contestants, min } = next;
    const isFull = contestants.length >= min && !contestants.every(isBot);
    return !this.isOn && isFull && contestants.every((each) => this.isReady(each, next));
  }

  private async begin(): Promise<Refusal | undefined> {
    // A price may have been published that nobody has agreed to.
    await this.wallets.readInForce();
    const next = this.next();
    if (!this.isDue(next)) return undefined;
    const { host, gameId, log } = this.setup;
    const { contestants, request, fee } = next;
    const matchId = `serve:${randomUUID()}`;
    this.ready.clear();
    this.timedOut.clear();
    this.arrangement = { ...this.arrangement, match: { matchId, contestants } };
    await this.save();
    try {
      for (const { playerId } of contestants.filter(isBot)) await this.wallets.fundBot(playerId, matchId, fee);
      const playerIds = contestants.map(({ playerId }) => playerId);
      const { view } = await host.startMatch({ matchId, gameId, playerIds, request });
      return view.error ? FAILED : undefined;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      const known = error.code === "insufficient-funds" ? SEAT_CANNOT_PAY : inPlayersWords(error);
      if (!known) log({ code: "match_failed", message: `A match could not begin: ${error.message}` });
      return known ?? FAILED;
    } finally {
      await this.readNewMatch();
    }
  }

  /** Reads the match that was to begin. If it did not, the last one stays on show. */
  private async readNewMatch(): Promise<void> {
    const { match: saved, played } = this.arrangement;
    const match = saved && (await LiveMatch.read(this.setup, saved));
    this.match = match ?? this.match;
    this.arrangement = { ...this.arrangement, match: this.match?.saved ?? null, played: played + (match ? 1 : 0) };
  }

  private async save(): Promise<void> {
    const { tableId, room, arrangement, places } = this;
    const text = tableText({ ...arrangement, tableId, roomcode: room.roomcode, roomtype: room.roomtype, places });
    // A server that is stopping has emptied its rooms.
    if (text === this.lastSaved || this.isStopped) return;
    await saveTable(this.setup, tableId, text);
    this.lastSaved = text;
  }

  private movesMoneyOf(playerId: string, call: CallView | null): boolean {
    const { cost = null, rewards = {} } = call?.seats?.[seatIn(this.match, playerId) - 1] ?? {};
    return cost !== null || Object.keys(rewards).length > 0;
  }

  private async readWallets(mayHaveChanged: (playerId: string) => boolean): Promise<void> {
    const playerIds = this.places.map(({ account }) => account.playerId).filter(mayHaveChanged);
    await Promise.all(playerIds.map((playerId) => this.wallets.read(playerId)));
  }

  /** Gives a player their time, and a bot a pause in which the others can see what has been thrown. */
  private setClock(): void {
    const { match, setup } = this;
    if (!match?.inTurn || this.isStopped) {
      this.clock.stop();
      return;
    }
    const isPause = this.presenceOf(match.inTurn) === "auto" && !match.isStuck;
    const throws = match.summary.lastCall?.steps.filter(({ threw }) => threw).length ?? 0;
    const pause = setup.house.botPauseMs * Math.min(Math.max(throws, 1), MOST_THROWS_WATCHED);
    this.clock.time(`${match.saved.matchId} ${match.summary.turn} ${isPause}`, isPause ? pause : setup.house.turnMs);
  }

  private async timeUp(turn: string): Promise<void> {
    if (!this.clock.isTiming(turn) || !this.match?.inTurn) return;
    this.clock.stop();
    this.timedOut.add(this.match.inTurn.playerId);
    await this.match.autoMove();
  }

  private tell(call: CallView | null, notBegun: Refusal | undefined, answer?: Asker & { error?: Refusal }): void {
    const { clients } = this.setup;
    const state = this.state();
    for (const { account } of this.places) {
      const own = account === answer?.account ? answer : undefined;
      const view = call ? clients.view(account, callFor(call, seatIn(this.match, account.playerId))) : undefined;
      const data = {
        ...clients.update(account, this.status(account, state)),
        view,
        requestId: own?.requestId,
        error: own?.error ?? notBegun,
      };
      account.peer?.send({ route: LUCKY_DICE_ROUTE, rpc: "table", data });
    }
  }
}
