import { expect, it } from "vitest";
import { open, playing, refused } from "../../test/databases";
import { sixPays } from "../../test/games";

/** A studio's table of coins, which holds no more than 200. */
async function withPurses(wallet = {}) {
  const player = await playing(sixPays(), {
    coins: 0,
    wallet: {
      async balances(transaction, playerId) {
        const lock = transaction.dialect === "postgres" ? "for update" : "";
        return (await transaction.query(`select coins from purses where id = $1 ${lock}`, [playerId]))[0];
      },
      async apply(transaction, { playerId, entryId, changes }) {
        await transaction.query("insert into receipts values ($1)", [entryId]);
        await transaction.query("update purses set coins = coins + $2 where id = $1", [playerId, changes.coins]);
      },
      ...wallet,
    },
  });
  const { host } = player;
  await host.sql("create table purses (id text primary key, coins bigint check (coins <= 200))");
  await host.sql("create table receipts (id text)");
  await host.sql("insert into purses values ('p', 100), ('rich', 190), ('poor', 5)");
  const tables = async () => [
    (await host.sql("select coins from purses order by id")).map(({ coins }) => coins),
    (await host.sql("select id from receipts order by id")).map(({ id }) => id),
  ];
  return { ...player, tables };
}

it("keeps the balances in the studio's table, and applies each key once", async () => {
  const { host, roll, credit, standing, tables } = await withPurses();
  const answer = await roll({ key: "r" }, 1);
  await host.sql("update purses set coins = 20 where id = 'p'");
  expect([await roll({ key: "r" }), answer.balances]).toEqual([answer, { coins: 90 }]);
  expect([await credit({ coins: 5 }), (await standing()).balances]).toEqual([
    { balances: { coins: 25 } },
    { coins: 25 },
  ]);
  expect(await tables()).toEqual([
    [25, 5, 190],
    ["p#1", "p#2"],
  ]);
  expect(await host.audit()).toMatchObject({ entries: 2, ownWalletEntries: 2, problems: [] });
});

it("undoes only the call that the wallet refuses, and does not let it draw again", async () => {
  const { host, roll, credit, tables } = await withPurses();
  const [rich, poor, unknown, fine] = await Promise.allSettled([
    roll({ playerId: "rich", key: "r" }, 6),
    roll({ playerId: "poor" }),
    roll({ playerId: "unknown" }),
    roll({}, 6),
  ]);
  expect(rich.value).toMatchObject({ view: { error: { code: "wallet-refused" } }, balances: { coins: 190 } });
  expect([poor.reason.code, unknown.reason.code]).toEqual(["insufficient-funds", "wallet-refused"]);
  expect(fine.value.balances).toEqual({ coins: 138, gems: 1 });
  expect(await roll({ playerId: "rich", key: "r" })).toEqual(rich.value);
  await refused(credit({ coins: 100 }), "wallet-refused");
  expect(await tables()).toEqual([[138, 5, 190], ["p#1"]]);
  expect(await host.audit()).toMatchObject({ errors: 0, problems: [{ code: "failed-call", playerId: "rich" }] });
});

it("rolls the wallet back if the entry cannot be written", async () => {
  const { host, roll, tables } = await withPurses();
  await roll({}, 1);
  await host.sql("update dice_players set seq = 0");
  await expect(roll({}, 1)).rejects.toThrow(/unique/i);
  expect(await tables()).toEqual([[90, 5, 190], ["p#1"]]);
});

it("refuses balances that are not whole numbers, and a transaction that is kept", async () => {
  let kept = null;
  const balances = (transaction) => {
    kept = transaction;
    return { coins: "100" };
  };
  await refused((await withPurses({ balances })).roll(), "wallet-refused", {
    message: expect.stringMatching(/whole number/),
  });
  await refused(kept.query("select 1"), "closed");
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
});
