import { createHash, timingSafeEqual } from "node:crypto";
import type { Envelope, Requests } from "@dice/protocol";
import { refuse } from "./refusal";

/** One client's socket. */
export interface Peer {
  /** Later sockets have higher numbers. */
  readonly serial: number;
  send(envelope: Envelope): void;
  close(): void;
}

/** A player, online or not. */
export interface Account {
  readonly playerid: number;
  readonly tokenHash: Buffer;
  readonly nickname: string;
  peer: Peer | undefined;
}

const MAX_NAME_LENGTH = 32;
const MAX_ACCOUNTS = 100_000;

function cleanName(name: string): string {
  const clean = name.normalize().trim();
  if (
    clean.length > 0 &&
    clean.length <= 2 * MAX_NAME_LENGTH &&
    Array.from(clean).length <= MAX_NAME_LENGTH &&
    !/\p{Cc}/u.test(clean)
  )
    return clean;
  refuse("bad_name", `A name has 1 to ${MAX_NAME_LENGTH} characters, on one line.`);
}

/** Gives the account that these credentials prove. The first login to a name claims it for its token. */
export function createAccounts(): (credentials: Requests["player_login"]) => Account {
  const accounts = new Map<string, Account>();
  return ({ account: given, token, nickname }) => {
    const name = cleanName(given);
    const shown = cleanName(nickname ?? name);
    if (token === "") refuse("bad_token", "The token is empty.");
    if (accounts.size >= MAX_ACCOUNTS && !accounts.has(name))
      refuse("server_full", `The server holds ${MAX_ACCOUNTS} accounts at most.`);
    const tokenHash = createHash("sha256").update(token).digest();
    const account = accounts.get(name) ?? { playerid: accounts.size + 1, tokenHash, nickname: shown, peer: undefined };
    if (!timingSafeEqual(account.tokenHash, tokenHash)) refuse("bad_token", "That name belongs to someone else.");
    accounts.set(name, account);
    return account;
  };
}
