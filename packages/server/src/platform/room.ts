import {
  makeNotice,
  type NoticeRpc,
  type Notices,
  type Refusal,
  type Replies,
  type RoomListing,
  type SeatedPlayer,
} from "@dice/protocol";
import type { Account } from "./accounts";
import type { HostedGame, Place } from "./hosted-game";
import { refuse } from "./refusal";

/** What all rooms have in common. */
export interface RoomRules {
  readonly game: HostedGame;
  readonly seats: number;
  /** How long a vote on dissolving stays open. Silence counts as agreeing. */
  readonly voteMs: number;
  /** How long a seat is kept for a player who is offline. */
  readonly seatHoldMs: number;
}

const KEPT = "Your winnings are kept, and a round in progress goes on at your next table.";
const SHARED_KEPT = "Your balance has whatever its match won you or gave back.";
const GONE = {
  seat_released: "You were away too long, so your seat was given up.",
  room_dissolved: "Your room was dissolved while you were away.",
};

interface Seat extends Place {
  ready: boolean;
  release?: NodeJS.Timeout;
}

function seatedPlayer({ account, seat, ready }: Seat): SeatedPlayer {
  return { playerid: account.playerid, nickname: account.nickname, seat, ready, online: account.peer !== undefined };
}

/** One table, from its first player's arrival until its last one's leaving. The longest seated player owns it. */
export class Room {
  private seats: Seat[] = [];
  private playing: boolean;
  private vote: { seat: number; agreed: Set<number>; deadline: NodeJS.Timeout } | undefined;

  constructor(
    readonly roomcode: string,
    readonly roomtype: unknown,
    private readonly rules: RoomRules,
    private readonly onVacated: (account: Account) => void,
  ) {
    this.playing = rules.game.shared !== undefined;
  }

  get empty(): boolean {
    return this.seats.length === 0;
  }

  listing(): RoomListing {
    const { roomcode, roomtype, seats, rules } = this;
    return {
      roomcode,
      roomtype,
      seatcount: rules.seats,
      owner: seats[0]?.account.nickname ?? "",
      playercount: seats.length,
    };
  }

  /** The room as this player is told of it on joining or logging in. */
  seating(account: Account): Replies["join_room"] {
    const { roomcode, roomtype, seats, rules, playing } = this;
    const players = seats.map(seatedPlayer).sort((a, b) => a.seat - b.seat);
    const room = { roomcode, roomtype, seatcount: rules.seats, ownerid: this.ownerid(), players, vote: this.tally() };
    return playing
      ? { room, isbattle: 1, deskinfo: rules.game.deskinfo(this.seatOf(account), seats) }
      : { room, isbattle: 0 };
  }

  /** A player may sit down at a game under way. They take the first free seat, from `seat` on. */
  join(account: Account, from = 0): void {
    let seat = from;
    while (this.seats.some((taken) => taken.seat === seat)) seat++;
    if (seat >= this.rules.seats) refuse("room_full", "That room is full.");
    const newcomer = { account, seat, room: this, ready: this.playing };
    this.tell("player_join", { player: seatedPlayer(newcomer) });
    this.seats.push(newcomer);
    this.rules.game.shared?.changed(this, account);
  }

  leave(account: Account): void {
    const leaver = this.seatOf(account);
    this.vacate(leaver);
    this.tell("player_leave", { seat: leaver.seat, ownerid: this.ownerid() });
    if (this.vote?.seat === leaver.seat) this.endVote();
    else if (this.vote?.agreed.delete(leaver.seat)) this.tell("dissolve_vote", { vote: this.tally() });
    this.rules.game.shared?.changed(this, account);
    this.countVotes();
    this.startIfReady();
  }

  setReady(account: Account, ready: boolean): void {
    const place = this.seatOf(account);
    const { shared } = this.rules.game;
    if (shared) {
      shared.setReady(place, ready);
      return;
    }
    if (this.playing) refuse("already_playing", "The game has started.");
    place.ready = ready;
    this.tell("player_ready", { seat: place.seat, ready });
    this.startIfReady();
  }

  setOnline(account: Account, online: boolean): void {
    const place = this.seatOf(account);
    clearTimeout(place.release);
    const release = () => {
      account.notice = this.noticeOf("seat_released");
      this.leave(account);
    };
    if (!online) place.release = setTimeout(release, this.rules.seatHoldMs);
    this.tell(online ? "player_online" : "player_offline", { seat: place.seat }, account);
    this.rules.game.shared?.changed(this, account);
    if (!online) this.startIfReady();
  }

  /** Before the game the owner may dissolve the room at once. During it, anyone may call a vote. */
  proposeDissolving(account: Account): void {
    if (this.vote) refuse("vote_open", "A vote is already open.");
    if (this.playing) {
      const deadline = setTimeout(() => this.dissolve(), this.rules.voteMs);
      this.vote = { seat: this.seatOf(account).seat, agreed: new Set(), deadline };
      this.castVote(account, true);
    } else if (account.playerid === this.ownerid()) this.dissolve();
    else refuse("not_owner", "Only the owner can dissolve a room that has not started.");
  }

  /** One vote against ends the vote. */
  castVote(account: Account, agree: boolean): void {
    if (!this.vote) refuse("no_vote", "No vote is open.");
    if (agree) {
      this.vote.agreed.add(this.seatOf(account).seat);
      this.tell("dissolve_vote", { vote: this.tally() });
      this.countVotes();
    } else this.endVote();
  }

  /** Who is at the table, once its game has started. */
  table(): readonly Place[] | undefined {
    return this.playing ? this.seats : undefined;
  }

  /** Empties the room without a word, and stops its timers. */
  close(): void {
    clearTimeout(this.vote?.deadline);
    this.vote = undefined;
    for (const place of this.seats) this.vacate(place);
  }

  private dissolve(): void {
    for (const { account } of this.seats) if (!account.peer) account.notice = this.noticeOf("room_dissolved");
    this.tell("room_dissolved", {});
    this.rules.game.shared?.dissolved(this);
    this.close();
  }

  private vacate(place: Seat): void {
    clearTimeout(place.release);
    this.seats = this.seats.filter((other) => other !== place);
    this.onVacated(place.account);
  }

  private endVote(): void {
    clearTimeout(this.vote?.deadline);
    this.vote = undefined;
    this.tell("dissolve_vote", { vote: null });
  }

  private countVotes(): void {
    if (this.vote?.agreed.size === this.seats.length) this.dissolve();
  }

  private tally(): Notices["dissolve_vote"]["vote"] {
    return this.vote ? { seat: this.vote.seat, agreed: Array.from(this.vote.agreed) } : null;
  }

  /** Nobody waits for a player who is offline, and who finds the game under way on their return. */
  private startIfReady(): void {
    const present = this.seats.filter(({ account }) => account.peer);
    if (this.playing || present.length === 0 || !present.every(({ ready }) => ready)) return;
    this.playing = true;
    for (const place of this.seats) {
      place.account.peer?.send(makeNotice("battle_start", { deskinfo: this.rules.game.deskinfo(place, this.seats) }));
    }
  }

  private noticeOf(code: keyof typeof GONE): Refusal {
    return { code, message: `${GONE[code]} ${this.rules.game.shared ? SHARED_KEPT : KEPT}` };
  }

  private ownerid(): number {
    return this.seats[0]?.account.playerid ?? 0;
  }

  private seatOf(account: Account): Seat {
    return this.seats.find((place) => place.account === account) ?? refuse("not_in_room", "You are not in this room.");
  }

  private tell<Rpc extends NoticeRpc>(rpc: Rpc, data: Notices[Rpc], except?: Account): void {
    const notice = makeNotice(rpc, data);
    for (const { account } of this.seats) if (account !== except) account.peer?.send(notice);
  }
}
