import { timingSafeEqual } from "node:crypto";
import { type Host, MAX_ID_LENGTH } from "@dice/host";
import type { Envelope, Refusal, Requests } from "@dice/protocol";
import { type AccountRow, enrol, findRow, rowsByNumber, saveNickname } from "./account-rows";
import { refuse } from "./refusal";
import { isRemembered, remember } from "./remembered";
import { digestOf, isSecretOf, secretOf } from "./secrets";

/** One client's socket. */
export interface Peer {
  /** Later sockets have higher numbers. */
  readonly serial: number;
  send(envelope: Envelope): void;
  close(): void;
}

/** A player, online or not. */
export interface Account {
  /** On the wire. */
  readonly playerid: number;
  /** In the host. */
  readonly playerId: string;
  /** Sets its requests' keys apart from those of an erased account with the same `playerId`, which the host refuses. */
  readonly keyTag?: string;
  nickname: string;
  peer?: Peer;
  /** When the session that has, or last had, the account began. */
  loginAt: number;
  /** What the player is told at their next login. */
  notice?: Refusal;
}

/** A login that was accepted. `rememberToken` opens the account from now on, as the token that was sent does. */
export interface Admission {
  readonly account: Account;
  readonly rememberToken?: string;
}

/** Who a login proved to be. `playerId` names their wallet in the host. */
export interface Identity {
  readonly playerId: string;
  readonly nickname?: string;
}

type Credentials = Requests["player_login"];

/** A studio's own check of a login. Null refuses it. */
export type Authenticate = (
  credentials: Pick<Credentials, "account" | "token" | "nickname">,
) => Identity | null | Promise<Identity | null>;

const MAX_NAME_LENGTH = 32;
const UNPRINTABLE = /[\p{Cc}\p{Cs}]/gu;
/** Anyone may claim a name, so that must never open the wallet of a player whom a studio knows by it. */
const GUEST = "guest:";

const TAKEN =
  "That name is taken. A name is tied to the browser or device that first used it: go back to that one, or pick another name.";

function cleanName(name: string): string {
  const clean = name.normalize().trim();
  if (
    clean.length > 0 &&
    clean.length <= 2 * MAX_NAME_LENGTH &&
    Array.from(clean).length <= MAX_NAME_LENGTH &&
    !clean.match(UNPRINTABLE)
  )
    return clean;
  refuse("bad_name", `A name has 1 to ${MAX_NAME_LENGTH} characters, on one line.`);
}

export interface Accounts {
  /** Gives the account that these credentials prove. */
  authenticate(given: Credentials): Promise<Admission>;
  /** The one account that has this row, whether or not its player has logged in since the start. */
  accountOf(row: AccountRow): Account;
  /** Forgets those of these accounts that have been erased, by any process, and gives them. */
  takeErased(among: readonly Account[]): Promise<Account[]>;
}

/** With no hook, the first login to a name claims it for its token. */
export function createAccounts(host: Host, hook?: Authenticate): Accounts {
  const accounts = new Map<number, Account>();
  /** The token that last opened each guest's account, so that a reconnect need not stretch it again. */
  const proven = new WeakMap<Account, { digest: Buffer; admission: Admission }>();

  function accountOf({ playerid, player_id: playerId, nickname, first_in_keys }: AccountRow): Account {
    const keyTag = playerid >= first_in_keys ? `@${playerid}` : "";
    const account = accounts.get(playerid) ?? { playerid, playerId, keyTag, nickname, loginAt: 0 };
    accounts.set(playerid, account);
    return account;
  }

  async function admitGuest({ account: typed, token, nickname }: Credentials): Promise<Admission> {
    const name = cleanName(typed);
    const shown = cleanName(nickname ?? name);
    if (token === "") refuse("bad_token", "The token is empty.");
    const [playerId, digest] = [GUEST + name, digestOf(token)];
    const known = await findRow(host, playerId);
    const last = known && proven.get(accountOf(known));
    if (last && timingSafeEqual(last.digest, digest)) return last.admission;
    if (known && (await isRemembered(host, playerId, token))) return { account: accountOf(known) };

    const newSecret = known ? undefined : await secretOf(token);
    const row = known ?? (await enrol(host, playerId, shown, newSecret ?? null));
    if (row.secret !== newSecret && !(row.secret && (await isSecretOf(row.secret, token)))) refuse("bad_token", TAKEN);
    const admission = { account: accountOf(row), rememberToken: await remember(host, playerId) };
    proven.set(admission.account, { digest, admission });
    return admission;
  }

  async function admitByHook(
    check: Authenticate,
    { account: typed, token, nickname }: Credentials,
  ): Promise<Admission> {
    const identity =
      (await check({ account: typed, token, nickname })) || refuse("bad_token", "The login was refused.");
    const { playerId } = identity;
    if (typeof playerId !== "string" || playerId === "" || playerId.length > MAX_ID_LENGTH)
      throw new TypeError(`authenticate must give null, or a playerId of 1 to ${MAX_ID_LENGTH} characters.`);
    const row = (await findRow(host, playerId)) ?? (await enrol(host, playerId, "", null));
    const shown = Array.from(identity.nickname?.replace(UNPRINTABLE, "") ?? "").slice(0, MAX_NAME_LENGTH);
    const account = accountOf(row);
    account.nickname = shown.join("") || `Player ${row.playerid}`;
    if (account.nickname !== row.nickname) await saveNickname(host, row.playerid, account.nickname);
    return { account };
  }

  return {
    authenticate: (credentials) => (hook ? admitByHook(hook, credentials) : admitGuest(credentials)),
    accountOf,
    async takeErased(among) {
      const stored = await rowsByNumber(
        host,
        among.map(({ playerid }) => playerid),
      );
      const erased = among.filter(({ playerid }) => !stored.has(playerid));
      for (const { playerid } of erased) accounts.delete(playerid);
      return erased;
    },
  };
}
