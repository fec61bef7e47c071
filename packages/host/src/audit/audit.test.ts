import { seededRandom } from "@dice/random";
import { describe, expect, it } from "vitest";
import { open, playing } from "../../test/databases";
import { gameWith, grant, pity, sixPays } from "../../test/games";
import { compareWithOdds } from "../index";
import { entrySeal } from "../ledger/entry";

async function ledger() {
  const player = await playing(pity());
  await player.publish(pity({ amount: 21 }));
  for (const face of [1, 6, 2]) await player.roll({}, face);
  await player.host.credit({ playerId: "q", key: "c", amounts: { coins: 5 } });
  expect(await player.host.audit()).toMatchObject({ entries: 5, players: 2, problems: [] });
  return player.host;
}

const THIRD = "where player_id = 'p' and seq = 3";
const REST = "key_hash, kind, at, game_id, publication_id, move, changes, answer, progress, inputs, seal";
const copy = (ids) => `insert into dice_ledger (player_id, seq, key, ${REST}) select ${ids}, ${REST} from dice_ledger`;

describe("a row changed by hand", () => {
  it.each([
    [`update dice_ledger set changes = '{"coins":99}' ${THIRD}`, ["altered", "balance", "replay"]],
    [`update dice_ledger set answer = replace(answer, '"6"', '"5"') ${THIRD}`, ["altered", "replay"]],
    [`update dice_ledger set inputs = '[0]' ${THIRD}`, ["altered", "replay"]],
    [
      `update dice_ledger set progress = replace(progress, '"publication":null', '"publication":1')`,
      ["altered", "state"],
    ],
    [
      `update dice_ledger set inputs = replace(inputs, '"balances":{}', '"balances":{"coins":1}')`,
      ["altered", "balance"],
    ],
    [`update dice_ledger set publication_id = 1 ${THIRD}`, ["altered", "replay"]],
    [`update dice_ledger set key = 'other' ${THIRD}`, ["altered"]],
    [`update dice_ledger set key_hash = 0 ${THIRD}`, ["altered"]],
    [`update dice_ledger set at = at + 1 ${THIRD}`, ["altered"]],
    [`update dice_ledger set move = '{' ${THIRD}`, ["altered", "balance", "replay"]],
    [`delete from dice_ledger ${THIRD}`, ["balance", "missing", "replay"]],
    ["delete from dice_ledger where seq = 4", ["balance", "missing", "state"]],
    ["delete from dice_ledger where player_id = 'q'", ["balance", "missing"]],
    [`${copy("player_id, 5, 'copy'")} ${THIRD}`, ["altered", "balance", "replay"]],
    [`${copy("player_id, 0, 'copy'")} where player_id = 'q'`, ["altered", "balance"]],
    [`${copy("'z', seq, key")} where player_id = 'q'`, ["altered", "missing"]],
    [`update dice_players set owed = '{"coins":6}' where player_id = 'q'`, ["balance"]],
    [`update dice_players set balances = '{"coins":6}' where player_id = 'q'`, ["balance"]],
    [`insert into dice_players (player_id, seq, balances, seal) values ('a', 0, '{"coins":6}', '')`, ["balance"]],
    ["delete from dice_players where player_id = 'p'", ["missing"]],
    [`update dice_states set progress = replace(progress, '"dry":1', '"dry":9')`, ["state"]],
    [
      "insert into dice_states (player_id, game_id, progress) select 'q', game_id, progress from dice_states",
      ["state"],
    ],
    ["delete from dice_states", ["state"]],
    ["update dice_configs set built = replace(built, ':21', ':22')", ["altered", "replay"]],
    ["delete from dice_configs", ["config"]],
    ["update dice_publications set until_ms = 5 where id = 1", ["altered"]],
    ["delete from dice_publications where id = 1", ["missing"]],
    ["delete from dice_publications where id = 2", ["missing"]],
  ])("is found: %s", async (statement, codes) => {
    const host = await ledger();
    await host.sql(statement);
    const heard = [];
    const { problems } = await host.audit({ onProblem: (problem) => heard.push(problem) });
    expect([...new Set(problems.map(({ code }) => code))].sort()).toEqual(codes);
    expect(heard).toEqual(problems);
  });

  it("is found by replay even if its seal is made to fit", async () => {
    const host = await ledger();
    const [{ seal: previous }, last] = await host.sql("select * from dice_ledger where seq >= 3 order by seq");
    const answer = last.answer.replaceAll('"2"', '"3"');
    const seal = entrySeal({ ...last, answer, version: 2 }, previous);
    await host.sql("update dice_ledger set answer = $1, seal = $2 where seq = 4", answer, seal);
    await host.sql("update dice_players set seal = $1 where player_id = 'p'", seal);
    expect((await host.audit()).problems).toMatchObject([
      { code: "replay", entryId: "p#4", message: expect.stringMatching(/faces\[0\]/) },
    ]);
  });
});

it("reads page after page beside live traffic, and misses nothing at their edges", async () => {
  const host = await open();
  await host.publish({ gameId: "g", config: pity() });
  const players = Array.from({ length: 1100 }, (_, n) => `p${String(n).padStart(4, "0")}`);
  await Promise.all(players.map((playerId) => host.credit({ playerId, key: "c", amounts: { coins: 1e6 } })));
  const roll = (playerId, key) => host.roll({ gameId: "g", playerId, key });
  await Promise.all(Array.from({ length: 999 }, (_, n) => roll("p0000", `r${n}`)));
  let isAuditing = true;
  const traffic = ["p0000", "p0500", "p1099"].map(async (playerId) => {
    for (let n = 0; isAuditing; n++) await roll(playerId, `live${n}`);
  });
  const during = await host.audit();
  isAuditing = false;
  await Promise.all(traffic);
  expect(during).toMatchObject({ players: 1100, problems: [] });
  expect(during.entries).toBeGreaterThan(2099);
  await host.sql("delete from dice_ledger where player_id > 'p0000'");
  const after = await host.audit();
  expect([after.players, after.errors, after.problems.length]).toEqual([1100, 2 * 1099 + 2, 1000]);
});

describe("what a config paid", () => {
  async function returnsOf(config, random, rolls) {
    const { host, roll, configHash } = await playing(config, { coins: 1e6, random });
    await Promise.all(Array.from({ length: rolls }, (_, n) => roll({ request: { multiplier: 1 + (n % 2) } })));
    const [takings] = (await host.audit()).takings;
    return compareWithOdds(await host.game(configHash), takings);
  }

  it("is within chance with fair dice, and not with loaded ones", async () => {
    const fair = await returnsOf(sixPays(), seededRandom(1), 1200);
    expect(fair).toMatchObject({ rounds: 1200, charged: { coins: 18_000 }, caveats: [], notCompared: [] });
    expect(fair.resources).toMatchObject([{ expected: expect.closeTo(14_400), isChance: true }, { isChance: true }]);
    const loaded = seededRandom(1);
    const { resources } = await returnsOf(sixPays(), { int: () => Math.min(5, loaded.int(7)) }, 1200);
    expect(resources.map(({ isChance }) => isChance)).toEqual([false, false]);
  });

  it("may be a rare jackpot in a few rounds, many standard deviations out", async () => {
    const diceSets = [{ diceSetId: "die", diceCount: 1, faces: [{ key: "miss", weight: 999 }, "hit"] }];
    const config = gameWith({ diceSets, rules: [{ ruleId: "hit", when: "count_hit == 1", actions: [grant(9000)] }] });
    const draws = [999];
    const [{ paid, isChance }] = (await returnsOf(config, { int: () => draws.pop() ?? 0 }, 20)).resources;
    expect([paid, isChance]).toEqual([9000, true]);
  });
});

it("lets play go on in the middle of a page that is slow to play again", async () => {
  const { host, who } = await playing(sixPays(), { coins: 1e9, random: seededRandom(1) });
  await Promise.all(Array.from({ length: 200 }, (_, key) => host.roll({ ...who, key: `many ${key}`, times: 100 })));
  let isAuditing = true;
  const auditing = host.audit().finally(() => (isAuditing = false));
  let turns = 0;
  for (; isAuditing && turns < 10; turns++) await host.standing(who);
  expect([turns, (await auditing).problems]).toEqual([10, []]);
});
