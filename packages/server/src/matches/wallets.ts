import type { Cost, Game, Rewards } from "@dice/core/runtime";
import { prepareWallet } from "../lucky-dice/play-money";
import type { Setup } from "../lucky-dice/setup";

/** What the players hold, and the config in force, as last read. The host checks each call against the present. */
export class Wallets {
  private readonly held = new Map<string, Rewards>();

  constructor(
    private readonly setup: Setup,
    public inForce: Game,
  ) {}

  of(playerId: string): Rewards {
    return this.held.get(playerId) ?? {};
  }

  /** At a login, or on the way to a table. */
  async open(playerId: string): Promise<void> {
    await prepareWallet(this.setup, playerId);
    await this.read(playerId);
  }

  async read(playerId: string): Promise<void> {
    const { host, gameId } = this.setup;
    this.held.set(playerId, (await host.standing({ gameId, playerId })).balances);
  }

  async readInForce(): Promise<void> {
    const { host, gameId } = this.setup;
    this.inForce = (await host.inForce({ gameId })) ?? this.inForce;
  }

  /** With play money a bot is given its fee. With real money, it has only what the operator has credited. */
  async fundBot(playerId: string, matchId: string, fee: Cost | null): Promise<void> {
    if (!this.setup.house.playMoney || !fee?.amount) return;
    await prepareWallet(this.setup, playerId);
    await this.setup.host.credit({ playerId, key: `serve:fee:${matchId}`, amounts: { [fee.resource]: fee.amount } });
  }
}
