import { copyFileSync, existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { startCluster } from "../../test/cluster";
import { expectClean, newDatabase, newFolder, open, playing, postgres, refused } from "../../test/databases";
import { sixPays } from "../../test/games";
import { proxyTo } from "../../test/proxy";

const credit = (host, key, playerId = "p") => host.credit({ playerId, key, amounts: { coins: 1 } });

it("is migrated once by hosts that start together", async () => {
  const database = await newDatabase();
  const hosts = await Promise.all([1, 2, 3, 4, 5, 6].map(() => open({ database })));
  await Promise.all(hosts.map((host, place) => credit(host, `k${place}`)));
  expect(await credit(hosts[0], "last")).toEqual({ balances: { coins: 7 } });
});

it("is refused once a later release has migrated it, by a host that is running too", async () => {
  const host = await open();
  await host.sql("update dice_meta set version = 2");
  await refused(open({ database: host.database }), "format-version");
  await refused(credit(host, "k"), "format-version");
});

it("is not made where that is not wanted", async () => {
  const database = await newDatabase();
  await refused(open({ database, create: false }), "no-database");
  expect(existsSync(database)).toBe(false);
});

it.each([
  ["mysql://dice:hunter2@127.0.0.1/games", /not a mysql/],
  ["postgres://dice:hunter2/#@127.0.0.1/games", /Percent-encode/],
])("refuses %s without repeating it", async (database, message) => {
  const error = await open({ database }).catch((thrown) => thrown);
  expect([error.code, error.message]).toEqual(["bad-database", expect.stringMatching(message)]);
  expect(error.message).not.toContain("hunter2");
});

describe.skipIf(postgres)("SQLite", () => {
  it("may be in memory", async () => {
    const { host, roll } = await playing(sixPays(), { database: ":memory:" });
    expect([(await roll({}, 1)).balances, existsSync(":memory:")]).toEqual([{ coins: 90 }, false]);
    await expectClean(host);
  });

  it("syncs every commit, in a file that is private and is whole once closed", async () => {
    const host = await open();
    await credit(host, "k");
    expect(await host.sql("pragma synchronous")).toEqual([{ synchronous: 2 }]);
    if (process.platform !== "win32")
      expect(["", "-wal"].map((end) => statSync(host.database + end).mode & 0o777)).toEqual([0o600, 0o600]);
    await host.close();
    copyFileSync(host.database, `${host.database}.copy`);
    expect(await (await open({ database: `${host.database}.copy` })).history({ playerId: "p" })).toHaveLength(1);
  });

  it("leaves a file that is no database as it is", async () => {
    const folder = newFolder();
    const text = "cost: { resource: coins, amount: 1 }\n".repeat(50);
    writeFileSync(join(folder, "game.yaml"), text);
    for (const database of [join(folder, "game.yaml"), folder, join(folder, "no/games.db")])
      await refused(open({ database }), "bad-database");
    expect(readFileSync(join(folder, "game.yaml"), "utf8")).toBe(text);
  });

  it("gives up on another's lock in time, and goes on when it is free", async () => {
    const host = await open({ timeoutMs: 100 });
    const other = await open({ database: host.database });
    await other.transaction(() => refused(credit(host, "k"), "unavailable"));
    expect(await credit(host, "k")).toEqual({ balances: { coins: 1 } });
  });
});

describe.runIf(postgres)("PostgreSQL", () => {
  it("fails promptly while the server is down, and recovers by itself", async () => {
    const cluster = await startCluster();
    onTestFinished(() => cluster.remove());
    const host = await open({ database: await newDatabase(cluster.url), timeoutMs: 600_000 });
    await credit(host, "a");
    await cluster.crash();
    await refused(credit(host, "b"), "unavailable", { message: expect.stringMatching(/same key/) });
    await refused(host.history({ playerId: "p" }), "unavailable");
    await refused(open({ database: host.database }), "unavailable");
    await cluster.start();
    expect(await credit(host, "b")).toEqual({ balances: { coins: 2 } });
  });

  it("fails every waiting call when the network goes silent, and recovers", async () => {
    const proxy = await proxyTo(await newDatabase());
    const host = await open({ database: proxy.url, timeoutMs: 500, connections: 2 });
    await credit(host, "a");
    proxy.isSilent = true;
    // One batch at a time, these would outlast the test.
    const outcomes = await Promise.allSettled(Array.from({ length: 10_000 }, (_, n) => credit(host, "b", `p${n}`)));
    expect(new Set(outcomes.map(({ reason }) => reason?.code))).toEqual(new Set(["unavailable"]));
    proxy.isSilent = false;
    expect(await credit(host, "b")).toEqual({ balances: { coins: 2 } });
  });

  it.each(["before", "after"])("pays once when the connection is cut %s the commit", async (when) => {
    let cut: string | undefined;
    const proxy = await proxyTo(await newDatabase(), () => cut);
    const host = await open({ database: proxy.url });
    cut = when;
    await refused(credit(host, "a"), "unavailable");
    cut = undefined;
    expect(await host.history({ playerId: "p" })).toHaveLength(when === "after" ? 1 : 0);
    expect(await credit(host, "a")).toEqual({ balances: { coins: 1 } });
  });

  it("serves other players while another process holds one", async () => {
    const host = await open({ timeoutMs: 500 });
    let outcomes = [];
    async function balances() {
      outcomes = await Promise.allSettled([credit(host, "a"), credit(host, "a", "q")]);
      return {};
    }
    await credit(await open({ database: host.database, wallet: { balances, apply() {} } }), "slow");
    expect(outcomes).toMatchObject([{ reason: { code: "unavailable" } }, { value: { balances: { coins: 1 } } }]);
  });

  it("commits durably whatever the session's default", async () => {
    const host = await open({ database: `${await newDatabase()}%20-csynchronous_commit%3Doff` });
    expect(await host.sql("show synchronous_commit")).toEqual([{ synchronous_commit: "on" }]);
  });

  it("names a database or a user that does not exist", async () => {
    await refused(open({ database: `${postgres}nowhere` }), "bad-database", {
      message: expect.stringMatching(/nowhere/),
    });
  });
});
