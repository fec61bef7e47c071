import { traceOf } from "@dice/core/runtime";
import { isRecord } from "@dice/formula/runtime";
import { secureRandom } from "@dice/random";
import { audit } from "../audit/audit";
import { Catalog } from "../configs/catalog";
import { openDatabase } from "../database/open-database";
import { lending } from "../database/transaction";
import { exportRolls } from "../fair/export-rolls";
import { batchRunner } from "../ledger/batch";
import { history, type Replayed, replayEntry } from "../ledger/history";
import { Queue } from "../ledger/queue";
import { type Check, checkCall, flag, id, ofType, optional, text, whole } from "./arguments";
import { configCalls, time } from "./config-calls";
import type { Host, HostOptions } from "./host";
import { playerCalls } from "./player-calls";

const object = ofType("object", "an object");
const callback = ofType("function", "a function");

function withMethods(...names: string[]): Check {
  return (value, path) => {
    object(value, path);
    for (const name of names) callback(isRecord(value) ? value[name] : undefined, `${path}.${name}`);
  };
}

/** Opens a database, creating or migrating the host's tables in it. */
export async function openHost(options: HostOptions): Promise<Host> {
  checkCall(options, {
    database: text,
    extensions: optional(object),
    wallet: optional(withMethods("balances", "apply")),
    connections: optional(whole(1, 1000)),
    timeoutMs: optional(whole(1, 3_600_000)),
    create: optional(flag),
    random: optional(withMethods("int")),
    now: optional(callback),
  });
  const { extensions = {}, wallet, connections = 4, timeoutMs = 3000, create = true } = options;
  const { random = secureRandom(), now: clock = Date.now } = options;
  const now = (): number => Math.floor(clock());
  const database = await openDatabase(options.database, { connections, timeoutMs, create });
  const catalog = new Catalog(database, extensions);
  const queue = new Queue(batchRunner(catalog, { random, now, wallet }), database.driver.writers, timeoutMs);

  async function replay(entryId: string): Promise<Replayed> {
    text(entryId, "entryId");
    return replayEntry(catalog, entryId);
  }
  return {
    ...playerCalls(queue),
    ...configCalls(catalog, now),
    replay,
    async explain(entryId) {
      const { game, result } = await replay(entryId);
      return game && result && traceOf(game, result);
    },
    async history(call) {
      const limit = optional(whole(1, 1000));
      checkCall(call, { playerId: id, before: optional(text), limit, gameId: optional(id), until: time });
      return history(catalog, call);
    },
    async exportRolls(call) {
      checkCall(call, { gameId: id, playerId: id, seeds: optional(whole(1)) });
      return exportRolls(catalog, call);
    },
    async audit(call = {}) {
      checkCall(call, { onProblem: optional(callback) });
      return audit(catalog, call);
    },
    transaction: (work, lock) =>
      database.write(lock === undefined ? [] : [`own:${lock}`], (connection) =>
        lending(connection, database.driver.name, work),
      ),
    async close() {
      await queue.drain();
      await database.close();
    },
  };
}
