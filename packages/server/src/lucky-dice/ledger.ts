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

/** Every wallet, changed only by adding an entry. */
export class Ledger {
  private readonly entries: LedgerEntry[] = [];
  private readonly wallets = new Map<number, Map<string, number>>();

  post(entry: LedgerEntry): void {
    const wallet = this.wallets.get(entry.playerid) ?? new Map<string, number>();
    const add = (resource: string, amount: number) => wallet.set(resource, (wallet.get(resource) ?? 0) + amount);
    if (entry.charged) add(entry.charged.resource, -entry.charged.amount);
    for (const [resource, amount] of Object.entries(entry.paid)) add(resource, amount);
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

  balances(playerid: number): Rewards {
    return Object.fromEntries(this.wallets.get(playerid) ?? []);
  }
}
