import { randomBytes } from "node:crypto";
import { showValue } from "@dice/formula/runtime";
import { type RandomSource, scriptedRandom } from "@dice/random";
import type { Catalog } from "../configs/catalog";
import type { Publication } from "../configs/publication";
import { noneInForce, type Schedule } from "../configs/schedule";
import type { Connection } from "../database/driver";
import { idOf, storedId } from "../database/stored-text";
import type { Amounts } from "../model/answers";
import { HostError, isUnavailable, refuse } from "../model/host-error";
import { type GameMove, isOpen, type Move, type Progress } from "../model/moves";
import { play, playCredit } from "../play/play";
import type { Played, Setting } from "../play/scene";
import { commitmentOf } from "../play/seeds";
import { hasLapsed, positionOf, standingOf } from "../play/standing";
import type { Account, Heading, Use } from "./account";
import { entryIdOf, type Inputs } from "./entry";
import type { OpenWallet } from "./wallet";

/** Asks where a player stands, and is no entry. */
type Look =
  | { readonly kind: "standing"; readonly segment?: string; readonly multiplier?: number }
  | { readonly kind: "position"; readonly segment?: string };

/** A call whose arguments have been checked and copied. */
export interface Call {
  readonly playerId: string;
  readonly gameId: string | null;
  /** As it is stored. */
  readonly key: string | null;
  readonly move: Move | Look;
  /** The move as key-sorted JSON, by which a retry is told from another use of its key. */
  readonly text: string;
}

/** What the calls of one batch share. */
export interface Desk {
  readonly connection: Connection;
  readonly catalog: Catalog;
  readonly schedule: Schedule;
  readonly wallet: OpenWallet | undefined;
  readonly random: RandomSource;
  readonly now: () => number;
}

const LAPSE: GameMove = { kind: "lapse" };

/** The first answer and every repeat are read from the same text. */
function answerOf({ playerId, move: { kind } }: Call, { seq, answer }: Use): unknown {
  const stored: object = JSON.parse(answer);
  return kind === "credit" || kind === "commit" ? stored : { entryId: entryIdOf(playerId, seq), ...stored };
}

function publicationFor(
  schedule: Schedule,
  gameId: string,
  move: Call["move"],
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

/** Has the studio's wallet take the changes. Gives its refusal, if it refuses. */
async function refusalOf(wallet: OpenWallet, account: Account, heading: Heading, changes: Amounts) {
  const { kind, key, game_id } = heading;
  const ids = { playerId: account.playerId, key: key && idOf(key), gameId: game_id && idOf(game_id) };
  try {
    await wallet.apply({ ...ids, entryId: account.nextEntryId(), kind, changes });
    return undefined;
  } catch (error) {
    if (isUnavailable(error) || !(error instanceof HostError)) throw error;
    return error;
  }
}

/** Plays a move and enters it. */
async function enter(desk: Desk, account: Account, call: Omit<Call, "move">, move: GameMove, setting: Setting) {
  const { terms, at } = setting;
  const { key, text, gameId } = call;
  const game_id = gameId && storedId(gameId);
  const heading = { key, kind: move.kind, at, game_id, publication_id: terms.publicationId, move: text };
  const newSeeds: string[] = [];
  const newSeed = (): string => {
    const seed = randomBytes(32).toString("hex");
    newSeeds.push(seed);
    return seed;
  };
  let played: Played = play(move, { ...setting, random: desk.random, newSeed });
  const draws = played.result?.recording.draws ?? [];
  const refusal = desk.wallet && (await refusalOf(desk.wallet, account, heading, played.changes));
  if (refusal) {
    if (draws.length === 0) throw refusal;
    const seeds = [...newSeeds];
    const again = { random: scriptedRandom(draws), newSeed: () => seeds.shift() ?? "", walletRefused: true };
    played = play(move, { ...setting, ...again });
  }
  const inputs: Inputs = {
    draws: terms.fair || draws.length === 0 ? undefined : draws,
    newSeeds: newSeeds.length > 0 ? newSeeds : undefined,
    ownWallet: desk.wallet ? true : undefined,
    walletError: refusal?.message.slice(0, 1000),
  };
  return account.append(heading, played, inputs);
}

async function credit({ wallet, now }: Desk, account: Account, call: Call, amounts: Amounts, balances: Amounts) {
  const played = playCredit(amounts, balances);
  const { key, text } = call;
  const heading: Heading = { key, kind: "credit", at: now(), game_id: null, publication_id: null, move: text };
  const refusal = wallet && (await refusalOf(wallet, account, heading, played.changes));
  if (refusal) throw refusal;
  return account.append(heading, played, wallet ? { ownWallet: true } : {});
}

/** Carries out one call on its player's account, and gives its answer. If it throws, the call has added no entry. */
export async function carryOut(desk: Desk, account: Account, call: Call): Promise<unknown> {
  const { playerId, gameId, key, move, text } = call;
  const used = account.useOf(key);
  if (used) {
    if (used.move === text && used.game_id === (gameId && storedId(gameId))) return answerOf(call, used);
    refuse("key-reused", "key", "This player has used this key for a call with other arguments.");
  }
  const balances = desk.wallet ? await desk.wallet.balances(playerId) : account.balances;
  if (move.kind === "credit") return answerOf(call, await credit(desk, account, call, move.amounts, balances));

  async function settingIn(id: string): Promise<Setting> {
    const at = desk.now();
    const progress = account.progressIn(storedId(id));
    const terms = publicationFor(desk.schedule, id, move, progress, at);
    return { terms, game: await desk.catalog.game(desk.connection, terms.configHash), progress, balances, at };
  }
  let setting = await settingIn(gameId ?? "");
  if (move.kind !== "end" && move.kind !== "choose" && hasLapsed(setting)) {
    await enter(desk, account, { playerId, gameId, key: null, text: JSON.stringify(LAPSE) }, LAPSE, setting);
    setting = await settingIn(gameId ?? "");
  }
  if (move.kind === "standing") return standingOf(setting, move.multiplier);
  if (move.kind === "position") return positionOf(setting);
  if (move.kind === "commit" && setting.progress.seeds) return commitmentOf(setting.progress.seeds);
  return answerOf(call, await enter(desk, account, call, move, setting));
}
