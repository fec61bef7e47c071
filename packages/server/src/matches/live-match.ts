import type { Answer, RollResult } from "@dice/core/runtime";
import { messageOf } from "@dice/formula/runtime";
import type { MatchAnswer } from "@dice/host";
import type { Refusal } from "@dice/protocol";
import { inPlayersWords, isOutOfDate, isRefusal } from "../lucky-dice/refusals";
import type { Setup } from "../lucky-dice/setup";
import { Refused } from "../platform/refusal";
import { type MatchSummary, newSummary, summaryAfter, summaryCancelled } from "./match-summary";
import type { Contestant, SavedMatch } from "./saved-tables";

export const TOO_LATE: Refusal = { code: "too_late", message: "The match has moved on." };
export const FAILED: Refusal = { code: "match_failed", message: "That could not be played. Nothing was charged." };

/** The host's calls for one match, and the summary of what came of them. Calls must take turns. */
export class LiveMatch {
  /** The last turn at which no bot could move. */
  private stuckAt: number | undefined;

  private constructor(
    private readonly setup: Setup,
    readonly saved: SavedMatch,
    public summary: MatchSummary,
  ) {}

  /** Null if it never began. One that no longer replays, as after a change to an extension, is cancelled. */
  static async read(setup: Setup, saved: SavedMatch): Promise<LiveMatch | null> {
    const { matchId, contestants } = saved;
    try {
      const { game, turns } = await setup.host.replayMatch({ matchId });
      const match = new LiveMatch(setup, saved, newSummary(game, contestants.length));
      for (const { answer, result } of turns) match.enter(answer, result);
      return match;
    } catch (error) {
      if (!isRefusal(error)) throw error;
      if (error.code === "unknown-match") return null;
      setup.log({ code: "match_failed", message: `The match ${matchId} is cancelled: ${error.message}` });
      await cancelIfOn(setup, matchId);
      return null;
    }
  }

  /** Who must choose; undefined once it is over. */
  get inTurn(): Contestant | undefined {
    return this.saved.contestants[(this.summary.choice?.seat ?? 0) - 1];
  }

  get isStuck(): boolean {
    return this.stuckAt === this.summary.turn;
  }

  /** The turn is the key, so a request that is sent again is played once. */
  async move(playerId: string, after: number, answer: Answer): Promise<void> {
    const { matchId } = this.saved;
    try {
      const played = await this.setup.host.move({
        ...answer,
        matchId,
        playerId,
        after,
        key: `serve:${matchId}#${after}`,
      });
      await this.catchUp(played);
      if (played.view.error) throw new Refused(FAILED);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      const known = isOutOfDate(error) ? TOO_LATE : inPlayersWords(error);
      if (known === TOO_LATE) await this.catchUp();
      if (!known) this.report(error);
      throw new Refused(known ?? FAILED);
    }
  }

  /**
   * A match in which no bot can move is cancelled if its money is play money. Otherwise it waits, since a loser could bring
   * that about by spending their balance.
   */
  async autoMove(): Promise<void> {
    const { matchId } = this.saved;
    const after = this.summary.turn;
    try {
      await this.catchUp(await this.setup.host.autoMove({ matchId, after, key: `serve:auto#${after}` }));
    } catch (error) {
      if (!isRefusal(error)) throw error;
      if (isOutOfDate(error)) return this.catchUp();
      if (!this.isStuck) this.report(error);
      this.stuckAt = after;
      if (this.setup.house.playMoney) await this.cancel();
    }
  }

  async cancel(): Promise<void> {
    await cancelIfOn(this.setup, this.saved.matchId);
    await this.catchUp();
  }

  /** Enters what has been played, here or by an operator, up to this answer at least. */
  private async catchUp(latest?: MatchAnswer): Promise<void> {
    const { matchId } = this.saved;
    const after = this.summary.turn;
    if (latest && latest.turn <= after) return;
    const fresh = latest?.turn === after + 1 ? this.setup.takeResult(matchId, latest.turn) : undefined;
    const { turns } =
      latest && fresh
        ? { turns: [{ answer: latest, result: fresh }] }
        : await this.setup.host.replayMatch({ matchId, after });
    for (const { answer, result } of turns) this.enter(answer, result);
  }

  private enter({ view }: MatchAnswer, result: RollResult | null): void {
    if (result?.error) this.report(result.error.message);
    this.summary = result
      ? summaryAfter(this.summary, result, this.setup.house)
      : summaryCancelled(this.summary, view.seats?.map(({ rewards }) => rewards) ?? []);
  }

  private report(cause: unknown): void {
    this.setup.log({ code: "match_failed", message: `The match ${this.saved.matchId}: ${messageOf(cause)}` });
  }
}

/** Gives the stakes back, unless the match is over or never began. */
export async function cancelIfOn({ host }: Setup, matchId: string): Promise<void> {
  await host.cancelMatch({ matchId, key: "serve:cancel" }).catch((error) => {
    if (error?.code !== "match-over" && error?.code !== "unknown-match") throw error;
  });
}
