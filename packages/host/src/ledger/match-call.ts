import { type Cost, type Game, seatsOf } from "@dice/core/runtime";
import { showValue } from "@dice/formula/runtime";
import { noneInForce } from "../configs/schedule";
import { storedId } from "../database/stored-text";
import type { TurnRow } from "../database/tables";
import { NO_AMOUNTS } from "../model/amounts";
import type { MatchAnswer } from "../model/answers";
import { HostError, refuse } from "../model/host-error";
import type { MatchMove } from "../model/moves";
import { admitStake, admitTurn, refusePaused } from "../play/admission";
import type { Holdings } from "../play/context";
import {
  entryFee,
  newMatch,
  type PlayedTurn,
  playTurn,
  priceOfMove,
  seatInTurn,
  type TurnContext,
  withinMeans,
} from "../play/match";
import { playOnWallet } from "../play/payment";
import { requirePrice } from "../play/rounds";
import type { Account } from "./account";
import type { MatchCall } from "./call";
import { NO_HOLDINGS } from "./entry";
import {
  answerOfTurn,
  firstSeal,
  type MatchRecord,
  paymentFor,
  type TurnInputs,
  turnSeal,
  unknownMatch,
} from "./match-record";
import { packViewText } from "./packed-answer";
import {
  type BatchContext,
  type Draft,
  enterTogether,
  gameOf,
  holdingsAfterDraw,
  holdingsOf,
  type Payer,
  payDebts,
} from "./posting";
import { keyReused, usedFor } from "./used-key";

/** A match's call within its batch. */
export interface MatchCallContext {
  readonly batch: BatchContext;
  readonly call: MatchCall;
  /** Those of the call's players, by their ids. */
  readonly accounts: ReadonlyMap<string, Account>;
}

type Start = Extract<MatchMove, { kind: "start" }>;

/** The turn that this call's key has been used for, if it has. */
async function turnOfKey(
  { batch, call, accounts }: MatchCallContext,
  record: MatchRecord,
): Promise<TurnRow | undefined> {
  const id = record.row.match_id;
  if (call.key === null) return batch.matches.turn(id, 1);
  const mover = call.playerId === null ? undefined : accounts.get(call.playerId);
  if (!mover) return batch.matches.turnWithKey(id, call.key);
  const use = await usedFor(batch, mover, call.key);
  if (use === undefined) return undefined;
  const used = use === "erased" ? undefined : JSON.parse(use.move);
  return used?.matchId === call.matchId ? batch.matches.turn(id, used.turn) : keyReused(use);
}

function requireSameCall({ key, text, playerIds }: MatchCall, record: MatchRecord, turn: TurnRow): void {
  const hasSameSeats = (): boolean =>
    playerIds.length === record.playerIds.length &&
    record.playerIds.every((seated, place) => seated === null || seated === playerIds[place]);
  if (key === null && !(turn.move === text && hasSameSeats()))
    refuse("key-reused", "matchId", "A match with this matchId was started with other arguments.");
  if (turn.move !== text) refuse("key-reused", "key", "This key has been used in this match with other arguments.");
}

/** A match that is about to begin, under the config in force. */
async function admitMatch({ batch, call }: MatchCallContext, move: Start, at: number): Promise<MatchRecord> {
  const { gameId, segment, request } = move;
  const { matchId, playerIds } = call;
  const schedule = batch.schedule.of(gameId);
  if (schedule.isPaused) refusePaused(gameId);
  const { publicationId, configHash } = schedule.inForce(at, segment) ?? noneInForce(gameId);
  const game = await gameOf(batch, configHash);
  requireSeats(game, playerIds.length);
  admitStake(game, request);
  const row = {
    match_id: storedId(matchId),
    game_id: storedId(gameId),
    publication_id: publicationId,
    seats: playerIds.length,
    turn: 0,
    progress: JSON.stringify(newMatch(playerIds.length)),
  };
  return { row: { ...row, seal: firstSeal(row) }, playerIds };
}

function requireSeats(game: Game, count: number): void {
  const { min, max } =
    seatsOf(game) ?? refuse("bad-request", "gameId", "This game has no seats. Call roll to play it.");
  if (count < min || count > max)
    refuse("bad-request", "playerIds", `This game seats ${min === max ? min : `${min} to ${max}`}, not ${count}.`);
}

/** One turn's dealings with the seats' wallets. Each is read at most once, and only if the turn touches it. */
class Seats {
  private readonly holdings = new Map<number, Holdings>();

  constructor(
    private readonly context: MatchCallContext,
    private readonly record: MatchRecord,
  ) {}

  /** Undefined for a seat whose player has been erased. */
  payer(seat: number): Payer | undefined {
    const { batch, call, accounts } = this.context;
    const account = accounts.get(this.record.playerIds[seat - 1] ?? "");
    return account && { batch, account, attempts: call.attempts };
  }

  async holdingsOf(seat: number, read: typeof holdingsOf = holdingsOf): Promise<Holdings> {
    const payer = this.payer(seat);
    const holdings = this.holdings.get(seat) ?? (payer ? await read(payer) : NO_HOLDINGS);
    this.holdings.set(seat, holdings);
    return holdings;
  }

  async requirePrice(seat: number, price: Cost | null): Promise<void> {
    if (!price?.amount) return;
    const payer = this.payer(seat);
    const held = await this.holdingsOf(seat);
    const holdings = payer ? await payDebts(payer, held) : held;
    this.holdings.set(seat, holdings);
    requirePrice(holdings, price, NO_AMOUNTS);
  }
}

/** A refusal that the whole table may be shown: it names the seat, and no balance. */
function blaming(seat: number, path: string, error: unknown): unknown {
  if (!(error instanceof HostError) || !["insufficient-funds", "wallet-refused"].includes(error.code)) return error;
  const why = error.code === "wallet-refused" ? error.message : "Their balance is too low.";
  return new HostError({ code: error.code, path, message: `The player in seat ${seat} cannot pay. ${why}` }, error);
}

/** Refuses a move that may not be made, before anything is drawn. Gives it as it is to be played. */
async function admitMove(call: MatchCall, record: MatchRecord, context: TurnContext, seats: Seats): Promise<MatchMove> {
  const { move, playerId } = call;
  if (move.kind === "cancel") return move;
  if (move.kind === "start") {
    const fee = entryFee(context, move.request);
    for (let seat = 1; seat <= record.row.seats; seat++)
      await seats.requirePrice(seat, fee).catch((error) => {
        throw blaming(seat, `playerIds[${seat - 1}]`, error);
      });
    return move;
  }
  if (playerId !== null && !record.playerIds.includes(playerId))
    refuse("not-seated", "playerId", `${showValue(playerId)} has no seat in this match.`);
  const stale = (): never => refuse("stale", "after", `The match is at turn ${record.row.turn}, not ${move.after}.`);
  if (move.after !== record.row.turn) stale();
  admitTurn(context.progress);
  const seat = seatInTurn(context);
  if (playerId !== null && playerId !== record.playerIds[seat - 1])
    refuse("not-your-turn", "playerId", `It is the turn of seat ${seat}.`);
  // A bot has chosen nothing if the match was at another turn when it looked.
  const chosen = move.choice ?? stale();
  const mustAfford = playerId === null && priceOfMove(context, chosen)?.amount;
  const choice = mustAfford ? withinMeans(context, chosen, (await seats.holdingsOf(seat)).balances) : chosen;
  await seats.requirePrice(seat, priceOfMove(context, choice)).catch((error) => {
    throw playerId === null ? blaming(seat, "matchId", error) : error;
  });
  return { ...move, choice };
}

/** Pays and enters what a turn owes each seat. Gives the `seq` of each seat's entry, or 0. */
async function enterDues(
  context: MatchCallContext,
  { row }: MatchRecord,
  seats: Seats,
  played: PlayedTurn,
  at: number,
) {
  const { batch, call } = context;
  const drafts: Draft[] = [];
  const seated: number[] = [];
  for (const due of played.dues) {
    const payer = seats.payer(due.seat);
    if (!payer) continue;
    const payment = paymentFor(due, call.matchId, row.turn + 1);
    const before = await seats.holdingsOf(due.seat, holdingsAfterDraw);
    const key = due.kind === "move" && call.playerId !== null ? call.key : null;
    const { game_id, publication_id } = row;
    drafts.push({
      payer,
      heading: { key, kind: due.kind, at, game_id, publication_id, move: JSON.stringify(payment) },
      before,
      source: { matchId: call.matchId, turn: payment.turn, results: played.result && [played.result] },
      playWith: (withheld) => playOnWallet(payment, { ...before, withheld }),
    });
    seated.push(due.seat);
  }
  await enterTogether(batch, drafts, (draft, error) => {
    const seat = seated[drafts.indexOf(draft)] ?? 0;
    return blaming(seat, `playerIds[${seat - 1}]`, error);
  });
  return Array.from(
    { length: row.seats },
    (_, place) => drafts[seated.indexOf(place + 1)]?.payer.account.lastSeq() ?? 0,
  );
}

/** Carries out one call on a match and its players' accounts. If it throws, the match has not moved. */
export async function answerMatchCall(context: MatchCallContext): Promise<MatchAnswer> {
  const { batch, call } = context;
  const known = batch.matches.find(storedId(call.matchId));
  const repeated = known && (await turnOfKey(context, known));
  if (known && repeated) {
    requireSameCall(call, known, repeated);
    return answerOfTurn(known, repeated, batch.schedule);
  }

  const at = batch.now();
  const record =
    known ?? (call.move.kind === "start" ? await admitMatch(context, call.move, at) : unknownMatch(call.matchId));
  const { row, playerIds } = record;
  if (playerIds.some((playerId) => playerId !== null && !call.playerIds.includes(playerId)))
    refuse(
      "stale",
      "matchId",
      "This is another match than the one that had this id, as after a restore. Read it again.",
    );
  const game = await gameOf(batch, batch.schedule.get(row.publication_id).configHash);
  const turnContext = { game, progress: JSON.parse(row.progress), at, random: call.attempts.drawingFrom(batch.random) };
  const seats = new Seats(context, record);
  const move = await admitMove(call, record, turnContext, seats);
  const played = playTurn(move, turnContext);
  const inputs: TurnInputs = {
    draws: played.result?.recording.draws ?? [],
    entries: await enterDues(context, record, seats, played, at),
    choice: move.kind === "auto" ? move.choice : undefined,
  };
  const unsealed = {
    match_id: row.match_id,
    turn: row.turn + 1,
    key: call.playerId === null ? call.key : null,
    at,
    move: call.text,
    view: packViewText(played.view),
    inputs: JSON.stringify(inputs),
  };
  const turn = { ...unsealed, seal: turnSeal(unsealed, row.seal) };
  const after = {
    playerIds,
    row: { ...row, turn: turn.turn, progress: JSON.stringify(played.progress), seal: turn.seal },
  };
  batch.matches.append(after, turn);
  return answerOfTurn(after, turn, batch.schedule);
}
