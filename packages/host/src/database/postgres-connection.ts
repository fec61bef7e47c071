import { hash } from "node:crypto";
import pg from "pg";
import { DatabaseError, hasTrouble, type Trouble } from "./database-error";
import type { Connection, ForRows } from "./driver";
import type { StatementNames } from "./statement-names";

/** By SQLSTATE; the first that matches holds. */
const TROUBLES: readonly (readonly [RegExp, Trouble])[] = [
  // Too few or too many parameters.
  [/^08P01/, "refused"],
  // Another's lock, a deadlock, or a conflict with another transaction.
  [/^(55P03|40)/, "locked"],
  [/^57014/, "slow"],
  [/^53[124]/, "full"],
  // The connection, the server's resources, a shutdown, a session that idled, or a primary that is now a standby.
  [/^(08|53|57|58|25P03|25006)/, "lost"],
];

export function translated(error: unknown): DatabaseError {
  if (!(error instanceof pg.DatabaseError)) return new DatabaseError("lost", error);
  return new DatabaseError(TROUBLES.find(([states]) => states.test(error.code ?? ""))?.[1] ?? "refused", error);
}

/**
 * The host's sessions have these. A statement is planned once, perhaps while its tables are empty, and must still use
 * their keys when they are not.
 */
export const PLANNER_SETTINGS = {
  plan_cache_mode: "force_generic_plan",
  enable_seqscan: "off",
  enable_hashjoin: "off",
  enable_mergejoin: "off",
  jit: "off",
};

const DEFAULT_PLANNER = Object.keys(PLANNER_SETTINGS)
  .map((name) => `set local ${name} to default`)
  .join("; ");

/** The SQLSTATEs that a prepared statement may give because its tables have been altered since. */
const MAY_BE_OUTDATED = /^(0A000|22|42)/;

/** An advisory lock's number. Two names that share one only wait for each other. */
function lockNumber(name: string): number {
  return Number.parseInt(hash("sha256", name).slice(0, 13), 16);
}

/**
 * Writers share this lock from before their entries are numbered until they commit. So while a reader has it alone, no
 * number is in flight, and every later one is higher.
 */
const NUMBERING = lockNumber("numbering");

export const BEFORE_NUMBERING = `(select pg_advisory_xact_lock_shared(${NUMBERING})) is not null`;

const LAST_SETTLED = `set transaction isolation level read committed; select pg_advisory_xact_lock(${NUMBERING});
  select max(id) as id from dice_ledger`;

const TAKE_LOCKS = "select pg_try_advisory_xact_lock(n) as taken from unnest($1::bigint[]) n";

/** pg would find that it cannot write a value only when half of the statement has been sent. */
function checkSendable(parameters: readonly unknown[]): void {
  try {
    for (const value of parameters)
      if (Array.isArray(value)) checkSendable(value);
      else if (typeof value === "object" && !ArrayBuffer.isView(value)) JSON.stringify(value);
  } catch (error) {
    throw error instanceof DatabaseError ? error : new DatabaseError("refused", error);
  }
}

export function connectionTo(client: pg.PoolClient, names: StatementNames): Connection {
  let isOpen = false;
  let isBroken = false;
  async function send(query: pg.QueryConfig): Promise<pg.QueryResult> {
    try {
      if (isBroken) throw new Error("the connection was lost");
      // Several statements give a list of results.
      const results = [await client.query(query)].flat();
      return results.reduce((_, last) => last);
    } catch (error) {
      const thrown = translated(error);
      isBroken ||= thrown.trouble === "lost";
      throw thrown;
    }
  }
  function sendPrepared(text: string, values: string[]): Promise<pg.QueryResult> {
    return send({ name: names.of(text), text, values });
  }
  /** Statements as one, with all but the last in a `with`. */
  function sendAsOne(statements: readonly ForRows<unknown>[]): Promise<pg.QueryResult> {
    const parts = statements.map(({ query }, place) => query.sql.replace("$1", () => `$${place + 1}`));
    const last = parts.pop();
    const text = `${parts.length > 0 ? "with" : ""} ${parts.map((part, place) => `part${place} as (${part})`)} ${last}`;
    return sendPrepared(
      text,
      statements.map(({ rows }) => JSON.stringify(rows)),
    );
  }
  /** Queries in one packet. The server runs them in order, and after one has failed a commit only rolls back. */
  function together<const Sent extends readonly unknown[]>(sendAll: () => Sent) {
    const { stream } = client.connection;
    stream.cork();
    try {
      return Promise.all(sendAll());
    } finally {
      stream.uncork();
    }
  }
  function post(text: string): void {
    // It goes out in one packet with whatever is sent in this same turn.
    const { stream } = client.connection;
    stream.cork();
    process.nextTick(() => stream.uncork());
    send({ text }).catch(() => {});
  }
  return {
    post,
    exec: async (text) => void (await send({ text })),
    setUpForStudioSql: (lockWaitMs) => post(`${DEFAULT_PLANNER}; set local lock_timeout = ${lockWaitMs}`),
    async query(text, parameters, isRepeated) {
      checkSendable(parameters);
      // Only SQL with no parameters can be several statements, which cannot be prepared.
      const name = isRepeated && parameters.length > 0 ? names.ifRoomFor(text) : undefined;
      try {
        return (await send({ name, text, values: [...parameters] })).rows;
      } catch (error) {
        const cause = hasTrouble(error, "refused") && error.cause;
        if (!name || !(cause instanceof pg.DatabaseError) || !MAY_BE_OUTDATED.test(cause.code ?? "")) throw error;
        names.forget(text);
        // Its rows have other columns now. Like a conflict with another transaction, that is gone at the next try.
        throw cause.routine === "RevalidateCachedQuery" ? new DatabaseError("locked", cause) : error;
      }
    },
    async beginRead() {
      isOpen = true;
      await send({ text: "begin isolation level repeatable read, read only" });
    },
    async beginWrite(locks, lookUp) {
      isOpen = true;
      const [, { rows }, found] = await together(() => [
        send({ text: "begin isolation level read committed" }),
        sendPrepared(TAKE_LOCKS, [`{${locks.map(lockNumber)}}`]),
        lookUp && sendAsOne([lookUp]),
      ]);
      return { held: new Set(locks.filter((_, place) => rows[place].taken)), found: found?.rows ?? [] };
    },
    async commit(writes = []) {
      const [, { command }] = await together(() => [writes.length > 0 && sendAsOne(writes), send({ text: "commit" })]);
      isOpen = false;
      if (command !== "COMMIT") throw new DatabaseError("refused", "an earlier one of its transaction had failed");
    },
    lastSettledId: async () => (await send({ text: LAST_SETTLED })).rows[0].id ?? 0,
    async release() {
      if (isOpen && !isBroken) await send({ text: "rollback" }).catch(() => (isBroken = true));
      client.release(isBroken);
    },
  };
}
