import type { RandomSource } from "@dice/random";
import type { Catalog } from "../configs/catalog";
import type { ForRows } from "../database/driver";
import { noMeta } from "../database/migrations";
import { storedId } from "../database/stored-text";
import { isUnavailable } from "../model/host-error";
import { Account } from "./account";
import { type Call, carryOut, type Desk } from "./call";
import { type BatchStatements, batchStatements } from "./statements";
import { OpenWallet, type Wallet } from "./wallet";

export interface BatchOptions {
  readonly random: RandomSource;
  readonly now: () => number;
  readonly wallet: Wallet | undefined;
}

export type Outcome = { readonly answer: unknown } | { readonly refusal: unknown };

/** Commits calls together. A call that has no outcome was not tried, since another process holds its player. */
export type RunBatch = (calls: readonly Call[]) => Promise<ReadonlyMap<Call, Outcome>>;

const lockOf = ({ playerId }: Call): string => `player:${playerId}`;

function writesFor(statements: BatchStatements, accounts: Iterable<Account>): ForRows<unknown>[] {
  const changed = Array.from(accounts).filter(({ entries }) => entries.length > 0);
  if (changed.length === 0) return [];
  return [
    statements.addEntries(changed.flatMap(({ entries }) => entries)),
    statements.savePlayers(changed.map((account) => account.playerRow())),
    statements.saveStates(changed.flatMap((account) => account.stateRows())),
  ];
}

/** One transaction locks a batch's players, reads their rows, plays each call in memory and writes what came of it. */
export function batchRunner(catalog: Catalog, { random, now, wallet }: BatchOptions): RunBatch {
  const { database } = catalog;
  const statements = batchStatements(database);
  return (calls) =>
    database.using(async (connection) => {
      const outcomes = new Map<Call, Outcome>();
      const lookups = calls.map(({ playerId, gameId, key }, place) => ({
        place,
        player_id: storedId(playerId),
        game_id: gameId && storedId(gameId),
        key,
      }));
      const begun = await connection.beginWrite([...new Set(calls.map(lockOf))], statements.lookUp(lookups));
      if (!begun) return outcomes;
      const rows = begun.found.sort((a, b) => a.place - b.place);
      const schedule = await catalog.schedule(connection, rows[0] ?? noMeta());
      const open = wallet && new OpenWallet(wallet, connection, database.driver.name);
      const desk: Desk = { connection, catalog, schedule, wallet: open, random, now };
      const accounts = new Map<string, Account>();
      for (const [place, call] of calls.entries()) {
        if (!begun.held.has(lockOf(call))) continue;
        const found = rows[place] ?? noMeta();
        try {
          const account = accounts.get(call.playerId) ?? new Account(call.playerId, found);
          accounts.set(call.playerId, account);
          account.learn(call.key, lookups[place]?.game_id ?? null, found);
          outcomes.set(call, { answer: await carryOut(desk, account, call) });
        } catch (refusal) {
          if (isUnavailable(refusal)) throw refusal;
          outcomes.set(call, { refusal });
        }
      }
      await connection.commit(writesFor(statements, accounts.values()));
      return outcomes;
    });
}
