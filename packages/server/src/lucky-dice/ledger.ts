import type { Cost, Rewards } from "@dice/core/runtime";

/** One movement of a player's wallet. */
export interface LedgerEntry {
  readonly playerid: number;
  readonly kind: "opening" | "roll" | "complete";
  /** 0 for the opening balance. */
  readonly requestId: number;
  readonly charged: Cost | null;
  readonly paid: Rewards;
}

const ENTRIES_KEPT = 100_000;

function move(wallet: Map<string, number>, charged: Cost | null, payments: readonly Rewards[]): void {
  const add = (resource: string, amount: number) => wallet.set(resource, (wallet.get(resource) ?? 0) + amount);
  if (charged) add(charged.resource, -charged.amount);
  for (const [resource, amount] of payments.flatMap((paid) => Object.entries(paid))) add(resource, amount);
}

/** Every wallet, changed only by adding an entry. */
export class Ledger {
  private readonly entries: LedgerEntry[] = [];
  private readonly wallets = new Map<number, Map<string, number>>();

  post(entry: LedgerEntry): void {
    const wallet = this.wallets.get(entry.playerid) ?? new Map<string, number>();
    move(wallet, entry.charged, [entry.paid]);
    this.wallets.set(entry.playerid, wallet);
    this.entries.push(entry);
    if (this.entries.length === 2 * ENTRIES_KEPT) this.entries.splice(0, ENTRIES_KEPT);
  }

  /** The newest entries, oldest first. */
  recent(): LedgerEntry[] {
    return this.entries.slice(-ENTRIES_KEPT);
  }

  affords(playerid: number, cost: Cost): boolean {
    return (this.wallets.get(playerid)?.get(cost.resource) ?? 0) >= cost.amount;
  }

  /** The first resource whose balance would pass 2^53 − 1, and so be rounded, by this charge and these payments. */
  overflow(playerid: number, charged: Cost | null, payments: readonly Rewards[]): string | undefined {
    const wallet = new Map(this.wallets.get(playerid));
    move(wallet, charged, payments);
    return Array.from(wallet).find(([, amount]) => !Number.isSafeInteger(amount))?.[0];
  }

  balances(playerid: number): Rewards {
    return Object.fromEntries(this.wallets.get(playerid) ?? []);
  }
}
