import { randomUUID } from "node:crypto";
import type { Cost, Rewards } from "@dice/core/runtime";
import type { Stake } from "../route";
import type { Setup } from "./setup";

/** Gives the opening balance to a player who has not had it, and pays what is owed if there is now room for it. */
export async function prepareWallet({ host, gameId, house }: Setup, playerId: string): Promise<void> {
  const { game, owed } = await host.position({ gameId, playerId });
  if (owed) await host.deliver({ playerId, key: `serve:deliver:${randomUUID()}` });
  const resource = game.config.cost?.resource;
  if (resource === undefined || house.balance === 0) return;
  const credit = { playerId, key: `serve:welcome:${resource}`, amounts: { [resource]: house.balance } };
  await host.credit(credit).catch((error) => {
    if (error?.code !== "key-reused") throw error; // Welcomed before, with another amount.
  });
}

export function heldOf(balances: Rewards, resource: string): number {
  return Object.hasOwn(balances, resource) ? Number(balances[resource]) : 0;
}

/** Enough for the cheapest stake at least, for a player who can pay for none. */
export function refillOf(balances: Rewards, stakes: readonly Stake[], amount: number): Cost | null {
  const resource = stakes[0]?.cost?.resource;
  if (amount === 0 || resource === undefined) return null;
  const cheapest = Math.min(...stakes.map(({ cost }) => cost?.amount ?? 0));
  const held = heldOf(balances, resource);
  return held < cheapest ? { resource, amount: Math.max(amount, cheapest - held) } : null;
}

export async function giveRefill({ host }: Setup, playerId: string, refill: Cost | null): Promise<void> {
  if (!refill) return;
  await host.credit({ playerId, key: `serve:refill:${randomUUID()}`, amounts: { [refill.resource]: refill.amount } });
}
