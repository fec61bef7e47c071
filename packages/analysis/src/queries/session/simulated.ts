import { seededRandom } from "@dice/random";
import { AnalysisError, showCount } from "../../basics/analysis-error";
import { entryOf } from "../../math/maps";
import { amountOf, spentOf } from "../../model/labels";
import { RoundSampler } from "../../sample/round-sampler";
import { Rounds, type Summary } from "../../sample/rounds";
import { addTo, Ledger, type Weights } from "./ledger";
import { type PlayedSession, paysForRounds, whyStop } from "./terms";

/** Unless the players are counted out, there are this many; or, once this many steps are played, at least the fewest. */
export const USUAL_PLAYERS = 10_000;
export const FEWEST_PLAYERS = 200;
export const USUAL_STEPS = 1e7;

/** With no last round, a player who has played this many is taken never to stop. */
const LONGEST_SESSION = 2_000_000;

const STEPS_PER_REPORT = 100_000;

/** What one player has spent of a resource so far, and been paid. */
interface Account {
  spent: number;
  paid: number;
}

/** What a round adds to each account that it changes. */
type Entries = readonly (Readonly<Account> & { readonly account: Account })[];

/** The accounts of the player who is being simulated. */
export class Accounts {
  private readonly byResource = new Map<string, Account>();

  of(resource: string): Account {
    return entryOf(this.byResource, resource, () => ({ spent: 0, paid: 0 }));
  }

  add(entries: Entries): void {
    for (const { account, spent, paid } of entries) {
      account.spent += spent;
      account.paid += paid;
    }
  }

  /** Adds one step. */
  enter({ pays, spends }: Pick<Summary, "pays" | "spends">): void {
    for (const { resource, reward, payout } of pays) this.of(resource).paid += reward + payout;
    for (const { resource, amount } of spends) this.of(resource).spent += amount;
  }

  /** Writes them into the ledger, and empties them for the next player. */
  close({ totals }: Ledger): void {
    for (const [resource, account] of this.byResource) {
      for (const side of ["spent", "paid"] as const) {
        if (account[side] > 0)
          addTo(
            entryOf(totals[side], resource, (): Weights => new Map()),
            account[side],
            1,
          );
        account[side] = 0;
      }
    }
  }

  entriesOf({ pays, spends }: Summary): Entries {
    return [
      ...pays.map(({ resource, reward, payout }) => ({ account: this.of(resource), spent: 0, paid: reward + payout })),
      ...spends.map(({ resource, amount }) => ({ account: this.of(resource), spent: amount, paid: 0 })),
    ];
  }
}

/** Plays new players' sessions by chance, one after another. */
export function simulatedSession(session: PlayedSession, seed: string, players: number | undefined): Ledger {
  const { explorer, player, goal, rounds, effort, onProgress } = session;
  const { resources } = session.funds;
  const isCharged = paysForRounds(session);
  const ledger = new Ledger(rounds, resources.length > 0);
  const sampler = new RoundSampler(explorer, player, { followed: resources });
  const summaries = new Rounds();
  /** By a round's number among those: what it adds to the accounts, and to each of the funds. */
  const known: { entries: Entries; nets: number[] }[] = [];
  const accounts = new Accounts();
  const watched = goal?.resources.map((resource) => accounts.of(resource)) ?? [];
  const random = seededRandom(seed);
  const wanted = players ?? USUAL_PLAYERS;
  for (
    let done = 0, steps = 0, nextReport = 0;
    done < wanted && (players || done < FEWEST_PLAYERS || steps < USUAL_STEPS * effort);
    done++
  ) {
    sampler.startPlayer(random);
    const [totals, amounts] = [watched.map(() => 0), session.funds.amounts.slice()];
    const funds = { resources, amounts };
    for (let round = 0, mark = 0; ; round++) {
      if (goal && goal.slots.length > 0) sampler.show();
      const isAtGoal = goal?.holds(explorer.positions.slots, funds, totals) ?? false;
      const balance = amounts[0] ?? 0;
      const why = whyStop(isAtGoal, round >= rounds, !isCharged || balance >= sampler.price());
      if (why) {
        ledger.stop(why, round, balance, 1);
        accounts.close(ledger);
        break;
      }
      if (round === mark) {
        ledger.note(round, balance, 1);
        mark = ledger.markAfter(round);
      }
      if (round >= LONGEST_SESSION && !Number.isFinite(rounds)) {
        const message = `A player is still playing after ${showCount(round)} rounds, so sessions may never end. Give --rounds (\`rounds\`).`;
        throw new AnalysisError("endless", message);
      }
      const tape = sampler.round(amounts);
      const number = summaries.numberOf(tape);
      steps += tape.stepCount();
      let played = known[number];
      if (!played) {
        const summary = summaries.summaryOf(number);
        const nets = resources.map((resource) => amountOf(summary, resource) - spentOf(summary, resource));
        played = { entries: accounts.entriesOf(summary), nets };
        if (number < summaries.kept) known[number] = played;
        ledger.saw(summary);
      }
      accounts.add(played.entries);
      for (let index = 0; index < amounts.length; index++)
        amounts[index] = (amounts[index] ?? 0) + (played.nets[index] ?? 0);
      for (let index = 0; index < totals.length; index++) totals[index] = watched[index]?.paid ?? 0;
      if (steps < nextReport) continue;
      nextReport = steps + STEPS_PER_REPORT;
      onProgress?.({
        done,
        total: players ?? Math.min(wanted, Math.max(FEWEST_PLAYERS, Math.ceil((done * USUAL_STEPS) / steps))),
        unit: "players",
      });
    }
  }
  return ledger;
}
