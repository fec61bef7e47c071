import pg from "pg";
import { describe, expect, it, onTestFinished } from "vitest";
import { expectClean, open, playing, postgres, refused } from "../../test/databases";
import { gameWith, grant, heist, sixPays } from "../../test/games";
import { createStudio, FAILURES, inBatches, studioWallet } from "../../test/studio";

/** A six pays a hero, and any other face a herb. */
const banner = gameWith({
  rules: [
    { ruleId: "top", when: "number_sum == 6", actions: [grant(1, "hero")] },
    { ruleId: "common", actions: [grant(1, "herb")] },
  ],
});

const PLAYERS = Array.from({ length: 64 }, (_, n) => `p${n}`);

describe.each([
  ["a wallet", (wallet) => wallet],
  ["a wallet that takes batches", inBatches],
])("%s", (_, shaped) => {
  /** `after` runs when the studio's own `apply` has. Everyone has 100 coins. */
  async function studio(config, after = () => {}, { wallet = {}, ...options } = {}) {
    async function apply(transaction, change) {
      await studioWallet.apply(transaction, change);
      await after(transaction, change);
    }
    const player = await playing(config, {
      coins: 0,
      wallet: shaped({ ...studioWallet, apply, ...wallet }),
      ...options,
    });
    const { host } = player;
    await createStudio(host);
    await host.sql(`insert into bags values ${["p", ...PLAYERS].map((id) => `('${id}', 'coins', 100)`)}`);
    const bag = (id = "p") => host.transaction((transaction) => studioWallet.balances(transaction, id));
    const receipts = async () =>
      (await host.sql("select id from receipts where player = 'p' order by id")).map(({ id }) => id);
    return { ...player, bag, receipts, deliver: (key) => host.deliver({ playerId: "p", key }) };
  }

  it("keeps the balances in the studio's table, and applies each key once", async () => {
    const { host, roll, credit, standing, receipts } = await studio(sixPays());
    const answer = await roll({ key: "r" }, 1);
    await host.sql("update bags set amount = 20 where id = 'p'");
    await host.sql("insert into bags values ('p', 'hat', 1)");
    const [credited, next] = await Promise.all([credit({ coins: 5 }), roll({ key: "next" }, 1)]);
    await host.sql("delete from bags where item = 'hat'");
    const last = await roll({ key: "last" }, 1);
    expect([answer, credited, next, last, await standing()].map(({ balances }) => balances)).toEqual([
      { coins: 90 },
      { coins: 25, hat: 1 },
      { coins: 15, hat: 1 },
      { coins: 5 },
      { coins: 5 },
    ]);
    expect(await Promise.all(["r", "next", "last"].map((key) => roll({ key })))).toEqual([answer, next, last]);
    expect(await receipts()).toEqual(["p#1", "p#2", "p#3", "p#4"]);
    expect(await host.audit()).toMatchObject({ entries: 4, ownWalletEntries: 4, problems: [] });
  });

  it.runIf(postgres)("goes on when the studio alters a table that its prepared statements read", async () => {
    async function balances({ query }, playerId) {
      const rows = await query("select * from bags where id = $1 for update", [playerId]);
      return Object.fromEntries(rows.map(({ item, amount }) => [item, amount]));
    }
    const { host, roll } = await studio(sixPays(), undefined, { wallet: { balances }, connections: 1 });
    await roll({}, 1);
    const prepared = await host.sql("select 1 from pg_prepared_statements where statement like 'select * from bags%'");
    expect(prepared).toHaveLength(1);
    await host.sql("alter table bags add column note text");
    expect((await roll({}, 1)).balances).toEqual({ coins: 80 });
  });

  it("charges for every pull though the bag is full, and owes what did not fit", async () => {
    const { host, roll, credit, bag, deliver, standing } = await studio(banner);
    await credit({ herb: 999 });
    for (const face of [1, 2, 6, 3]) await roll({}, face);
    const holdings = { balances: { coins: 60, herb: 999, hero: 1 }, owed: { herb: 3 } };
    expect([await standing(), await bag()]).toMatchObject([holdings, holdings.balances]);
    await refused(credit({ herb: 1 }), "wallet-refused");
    expect(await deliver("d1")).toMatchObject({ delivered: {}, ...holdings });
    await host.sql("update bags set amount = 0 where item = 'herb'");
    const delivered = await deliver("d2");
    expect(delivered).toEqual({ entryId: "p#7", delivered: { herb: 3 }, balances: { coins: 60, herb: 3, hero: 1 } });
    expect([await deliver("d2"), await bag()]).toEqual([delivered, delivered.balances]);
    await expectClean(host);
  });

  it("ends a mode whose pearls the wallet will not take, and pays each other part under an id of its own", async () => {
    const noPearls = (_, { changes }) => (changes.pearls ? FAILURES.throws() : undefined);
    const { host, roll, complete, receipts } = await studio(
      heist({ payout: { coins: 7, pearls: 2, hat: 1 } }),
      noPearls,
    );
    await roll({}, 6);
    const { rewards, balances, owed } = await complete();
    expect([rewards, balances, owed]).toEqual([{ coins: 7, pearls: 2, hat: 1 }, { coins: 97, hat: 1 }, { pearls: 2 }]);
    expect([(await roll({}, 1)).owed, await receipts()]).toEqual([{ pearls: 2 }, ["p#1", "p#2", "p#2.2", "p#3"]]);
    await expectClean(host);
  });

  it("gives no free draw where only the price is refused, and takes it before the next", async () => {
    let isFrozen = true;
    const frozen = (_, { changes }) => (isFrozen && changes.coins < 0 ? FAILURES.throws() : undefined);
    const { host, roll, bag, kinds } = await studio(banner, frozen);
    const first = await roll({}, 6);
    expect([first.balances, first.owed]).toEqual([{ coins: 100 }, { coins: -10, hero: 1 }]);
    await refused(roll(), "wallet-refused");
    isFrozen = false;
    const { balances, owed } = await roll({}, 1);
    expect([balances, owed, await bag()]).toEqual([{ coins: 80, hero: 1, herb: 1 }, undefined, balances]);
    expect(await kinds()).toEqual(["roll", "deliver", "roll"]);
    await expectClean(host);
  });

  it.each(Object.keys(FAILURES))("keeps the draw, and everyone else's commit, if it %s", async (way) => {
    const fails = (transaction, { changes }) => (changes.hero ? FAILURES[way](transaction) : undefined);
    const { host, roll, bag } = await studio(banner, fails);
    const credit = (playerId) => host.credit({ playerId, key: "c", amounts: { coins: 5 } });
    const answers = await Promise.all([credit("p0"), roll({ playerId: "p1" }, 1), roll({}, 6), credit("p2")]);
    const bags = [{ coins: 105 }, { coins: 90, herb: 1 }, { coins: 90 }, { coins: 105 }];
    expect(answers.map(({ balances }) => balances)).toEqual(bags);
    expect(answers.map(({ owed }) => owed)).toEqual([undefined, undefined, { hero: 1 }, undefined]);
    expect(await Promise.all(["p0", "p1", "p", "p2", "x"].map(bag))).toEqual([...bags, {}]);
    expect(await host.audit()).toMatchObject({ entries: 4, problems: [] });
  });

  it.each([...Object.keys(FAILURES), "never answers"])(
    "fails one call of 64 if reading its balances %s",
    async (way) => {
      async function balances(transaction, playerId) {
        if (playerId === "p7") await (FAILURES[way]?.(transaction) ?? new Promise(() => {}));
        return studioWallet.balances(transaction, playerId);
      }
      const timeoutMs = way === "never answers" ? 1000 : undefined;
      const { host, roll } = await studio(banner, undefined, {
        wallet: { balances },
        random: { int: () => 0 },
        timeoutMs,
      });
      const outcomes = await Promise.allSettled(PLAYERS.map((playerId) => roll({ playerId })));
      expect(PLAYERS.filter((_, place) => outcomes[place].status === "rejected")).toEqual(["p7"]);
      expect(outcomes[7].reason.name).toBe("HostError");
      expect(await host.sql("select count(*) as paid from bags where amount = 90")).toEqual([{ paid: 63 }]);
    },
  );

  it("is rolled back if the entry cannot be written", async () => {
    const { host, roll, bag, receipts } = await studio(sixPays());
    await roll({}, 1);
    await host.sql("delete from receipts");
    await host.sql("update dice_players set seq = 0");
    await refused(roll({}, 1), "bad-database", { message: expect.stringMatching(/unique/i) });
    expect([await bag(), await receipts()]).toEqual([{ coins: 90 }, []]);
  });

  it("may not give balances that are not whole numbers, or keep its transaction", async () => {
    let kept = null;
    const balances = (transaction) => {
      kept = transaction;
      return { coins: "100" };
    };
    const { roll } = await studio(sixPays(), undefined, { wallet: { balances } });
    await refused(roll(), "wallet-refused", { message: expect.stringMatching(/whole number/) });
    await refused(kept.query("select 1"), "closed");
  });

  describe.runIf(postgres)("on PostgreSQL", () => {
    async function lock({ database }, rows) {
      const shop = new pg.Client(database);
      await shop.connect();
      onTestFinished(() => shop.end());
      await shop.query(`begin; select from ${rows} for update`);
      return () => shop.query("commit");
    }

    it("answers the others while one player's row is locked, and that one when it is free or too late", async () => {
      const { host, roll } = await studio(banner, undefined, { random: { int: () => 0 } });
      const unlock = await lock(host, "bags where id = 'p7'");
      await lock(host, "bags where id = 'p8'");
      const calls = PLAYERS.map((playerId) => roll({ playerId }));
      const [waiting, late] = calls.splice(7, 2);
      await Promise.all(calls);
      await unlock();
      expect((await waiting).balances).toEqual({ coins: 90, herb: 1 });
      await refused(late, "unavailable");
    });

    it("keeps a draw whose prize is in a row that stays locked", async () => {
      const touch = ({ query }, { changes }) => changes.hero && query("update parents set id = id");
      const { host, roll } = await studio(banner, touch, { timeoutMs: 1000 });
      await host.sql("insert into parents values ('heroes')");
      await lock(host, "parents");
      expect(await roll({}, 6)).toMatchObject({ balances: { coins: 90 }, owed: { hero: 1 } });
    });

    it("has the planner's usual settings, and a commit takes no more than 64 transaction ids", async () => {
      const settings = new Set();
      const commits = new Map();
      async function look({ query }) {
        const [{ planner, commit }] = await query(`select pg_current_xact_id()::text as commit,
          current_setting('enable_seqscan') || current_setting('enable_hashjoin') as planner`);
        // Each savepoint that is open and has written holds a lock on its own id.
        const ids = await query(
          "select transactionid::text as id from pg_locks where pid = pg_backend_pid() and transactionid is not null",
        );
        commits.set(commit, new Set([...(commits.get(commit) ?? []), ...ids.map(({ id }) => id)]));
        settings.add(planner);
      }
      async function balances(transaction, playerId) {
        const held = await studioWallet.balances(transaction, playerId);
        await look(transaction);
        return held;
      }
      const { host, roll } = await studio(banner, look, { wallet: { balances }, random: { int: () => 0 } });
      await Promise.all(PLAYERS.map((playerId) => roll({ playerId })));
      await host.transaction(look);
      expect([...settings]).toEqual(["onon"]);
      expect(Math.max(...Array.from(commits.values(), ({ size }) => size))).toBeLessThanOrEqual(64);
    });
  });
});

it("calls a wallet that keeps nothing in the database once for each payment, though a neighbour's is refused", async () => {
  const coins = { a: 100, b: 100, c: 100 };
  function apply(_, { playerId, changes: { coins: change = 0, ...others } }) {
    if (Object.keys(others).length > 0) throw new Error("This wallet holds only coins.");
    coins[playerId] += change;
  }
  const wallet = { balances: (_, playerId) => ({ coins: coins[playerId] }), apply };
  const { roll } = await playing(sixPays(), { coins: 0, wallet });
  await Promise.all([roll({ playerId: "a" }, 1), roll({ playerId: "b" }, 6), roll({ playerId: "c" }, 1)]);
  expect(coins).toEqual({ a: 90, b: 138, c: 90 });
});

it("lends transactions for tables of one's own: all or nothing, and in turns under a lock", async () => {
  const host = await open();
  await host.sql("create table tally (n bigint)");
  await host.sql("insert into tally values ($1)", 0);
  const add = async (transaction) => {
    const [{ n }] = await transaction.query("select n from tally");
    await transaction.query("update tally set n = $1", [n + 1]);
    if (n === 9) throw new Error("Ten are too many.");
  };
  await Promise.allSettled(Array.from({ length: 10 }, () => host.transaction(add, "tally")));
  expect(await host.sql("select n from tally")).toEqual([{ n: 9 }]);
  await expect(host.sql("select $1 as id", "a\0b")).rejects.toThrow();
});
