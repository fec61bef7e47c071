import { showValue } from "@dice/formula/runtime";
import type { Publication } from "../configs/publication";
import { noneInForce, type Schedule } from "../configs/schedule";
import type { Standing } from "../model/answers";
import { refuse } from "../model/host-error";
import { type GameMove, isOpen, isWalletMove, type Progress } from "../model/moves";
import { admitRound, refusePaused } from "../play/admission";
import type { Holdings, Situation } from "../play/context";
import { commitmentOf } from "../play/seeds";
import { hasLapsed, positionOf, standingOf } from "../play/standing";
import type { GameRow } from "./account";
import type { AccountCall, NoEntryCall } from "./call";
import { entryIdOf } from "./entry";
import { erase } from "./erasure";
import { type CallContext, enterInGame, enterOnWallet, gameOf, holdingsOf, payDebts } from "./posting";
import { LedgerReader } from "./reader";
import { firstAnswer, keyReused, usedFor, withEntryId } from "./used-key";

function publicationFor(
  schedule: Schedule,
  gameId: string,
  move: AccountCall["move"],
  progress: Progress,
  at: number,
): Publication {
  const game = schedule.of(gameId);
  if (move.kind === "commit" || move.kind === "rotate") {
    const fair = game.all.find((publication) => publication.fair);
    if (!fair) refuse("not-fair", "gameId", `No config of ${showValue(gameId)} has been published as fair.`);
    if (!isOpen(progress)) return fair;
  }
  if (isOpen(progress)) return schedule.get(progress.publication);
  const inForce = game.inForce(at, "segment" in move ? move.segment : undefined);
  return inForce ?? (move.kind === "roll" ? undefined : game.all[0]) ?? noneInForce(gameId);
}

/** The entry that last moved the player's round. Version 1 did not note it, so there it is looked for. */
async function lastMoveOf(context: CallContext, inGame: GameRow): Promise<string> {
  const { batch, account, game_id } = context;
  if (inGame.movedSeq !== null) return entryIdOf(account.playerId, inGame.movedSeq);
  const moves = new LedgerReader(batch.catalog.database, batch.run).newestFirst(
    account.id,
    (query) => query.where("game_id", "=", game_id).where("kind", "not in", ["commit", "rotate", "retire"]),
    8,
  );
  for await (const { seq, version, answer } of moves)
    if (version === 1 && !JSON.parse(answer ?? "{}").view?.error) return entryIdOf(account.playerId, seq);
  return "";
}

type InGame = GameMove | Extract<NoEntryCall, { kind: "standing" | "position" }>;

async function answerInGame(context: CallContext, move: InGame, held: Holdings): Promise<unknown> {
  const { batch, account, call } = context;
  const gameId = call.gameId ?? "";
  const { isPaused, lastRetirement } = batch.schedule.of(gameId);
  const inGame = account.gameRow(context.game_id ?? "");
  const takesPrice = move.kind === "roll" || move.kind === "choose";
  if (move.kind === "roll" && isPaused) refusePaused(gameId);
  if (move.kind === "choose" && move.after !== undefined && move.after !== (await lastMoveOf(context, inGame)))
    refuse("stale", "after", "The round has moved since that answer. Read the player's standing.");

  const { balances, owed } = takesPrice ? await payDebts(context, held) : held;
  async function situationNow(): Promise<Situation> {
    const at = batch.now();
    const { progress } = inGame;
    const terms = publicationFor(batch.schedule, gameId, move, progress, at);
    return { terms, game: await gameOf(batch, terms.configHash), progress, balances, owed, at };
  }
  let situation = await situationNow();
  if (inGame.lastRetirement < lastRetirement && inGame.progress.seeds) {
    await enterInGame(context, { kind: "retire" }, situation);
    situation = await situationNow();
  }
  inGame.lastRetirement = lastRetirement;
  if (move.kind !== "end" && move.kind !== "choose" && hasLapsed(situation)) {
    await enterInGame(context, { kind: "lapse" }, situation);
    situation = await situationNow();
  }

  if (move.kind === "standing" || move.kind === "position") {
    const standing: Standing =
      move.kind === "standing" ? standingOf(situation, move.multiplier) : positionOf(situation);
    const shownBy = standing.choice && { entryId: await lastMoveOf(context, inGame) };
    return { ...standing, ...shownBy, ...(isPaused && { paused: true }) };
  }
  if (move.kind === "commit" && inGame.progress.seeds) return commitmentOf(inGame.progress.seeds);
  admitRound(situation, move, call.maxCost);
  const { answer } = await enterInGame(context, move, situation);
  return withEntryId(call.playerId, move.kind, account.lastSeq(), answer);
}

/** Carries out one call on its player's account, and gives its answer. If it throws, the call's key has no entry. */
export async function answerPlayerCall(context: CallContext): Promise<unknown> {
  const { batch, account, call } = context;
  const { move } = call;
  const use = account.useOf(call.key) === undefined ? undefined : await usedFor(batch, account, call.key);
  if (move.kind === "answer") return use === undefined || use === "erased" ? null : firstAnswer(batch, account, use);
  if (use !== undefined) {
    const isRepeat = use !== "erased" && use.move === call.text && use.game_id === context.game_id;
    return isRepeat ? firstAnswer(batch, account, use) : keyReused(use);
  }
  if (move.kind === "erase") return erase(batch.catalog.database, batch.connection, account.id, account.lastSeq());
  const held = await holdingsOf(context);
  if (!isWalletMove(move)) return await answerInGame(context, move, held);
  const { answer } = await enterOnWallet(context, move, held, call);
  return withEntryId(call.playerId, move.kind, account.lastSeq(), answer);
}
