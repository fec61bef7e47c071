import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { readGame } from "@dice/files";
import { type Host, type HostOptions, openHost } from "@dice/host";
import { examplePath } from "../games/example";
import { type Row, type Runner, race } from "../race";
import { createBags } from "./wallets";

/** A game with pity, in which every roll is one call. */
export const banner = await readGame(examplePath("gacha-banner.yaml"));

export const FUNDS = 1e12;

/** Rolls are secure, so the two sides cannot give the same answer. Each must show a roll and charge for it. */
export function checkFirstRoll(answer: string): void {
  const { view, balances } = JSON.parse(answer);
  assert.deepEqual([view.faces.length, balances.gems], [1, FUNDS - 160]);
}

export type Roll = (playerId: string, key: string) => Promise<unknown>;

export const playerIds = (count: number): string[] => Array.from({ length: count }, (_, n) => `p${1e6 + n}`);

/** So many players at once, each of whom rolls again when they are answered. */
export function rolling(roll: Roll, atOnce: number, pick: (place: number) => string): Runner["run"] {
  return (times) => {
    let left = times;
    const play = async (_: unknown, place: number): Promise<void> => {
      while (left-- > 0) await roll(pick(place), randomUUID());
    };
    return Promise.all(Array.from({ length: atOnce }, play));
  };
}

/** Each unit of work is this many rolls a player, so that a round is not mostly its ramp. */
const ROLLS_EACH = 16;

/** The time of one roll on each side, while all these players roll at once. */
export async function raceRolls(
  players: readonly string[],
  ...sides: [Roll, Roll]
): Promise<Pick<Row, "ours" | "theirs">> {
  const rolls = players.length * ROLLS_EACH;
  const runners = sides.map((roll) => {
    const run = rolling(roll, players.length, (place) => players[place] ?? "");
    return { name: "", run: (times: number) => run(times * rolls) };
  });
  const [ours = Number.NaN, theirs = Number.NaN] = await race(runners, 15);
  return { ours: ours / rolls, theirs: theirs / rolls };
}

export async function hostOfBanner(
  database: string,
  players: readonly string[],
  options: Omit<HostOptions, "database"> = {},
): Promise<Host> {
  const host = await openHost({ ...options, database });
  if (options.wallet) await createBags(host);
  await host.publish({ gameId: "banner", config: banner.config });
  await Promise.all(players.map((playerId) => host.credit({ playerId, key: "funds", amounts: { gems: FUNDS } })));
  return host;
}

export const rollOn =
  (host: Host): Roll =>
  (playerId, key) =>
    host.roll({ gameId: "banner", playerId, key });
