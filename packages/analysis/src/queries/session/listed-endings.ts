import type { InducedChain } from "../../mdp/induced-chain";
import { firstEvent } from "../../model/events";
import { listAmounts, mostPaid } from "../odds/amounts";
import { NEW_PLAYER, roundsFrom } from "../odds/round-flow";
import { Tally } from "../odds/tally";
import type { Endings, RoundEnds } from "./round-ends";
import { paysForRounds, type Session } from "./terms";

/**
 * Where every round is like the last, whatever the player holds, and a session follows one resource, a round's endings are
 * the distribution of that resource in the game's odds. Undefined otherwise, or if `listed` gives no chain.
 */
export function listedEndings(session: Session, listed: () => InducedChain | undefined): Endings | undefined {
  const { explorer, funds, goal } = session;
  const [resource = "", other] = new Set([...funds.resources, ...(goal?.resources ?? [])]);
  const mayRunShort = explorer.game.program.phases.some(({ choices = [] }) =>
    choices.some(({ cost }) => cost && funds.resources.includes(cost.resource)),
  );
  const chain = explorer.hasState || mayRunShort || other !== undefined ? undefined : listed();
  if (!chain || chain.graph.failures.size > 0 || chain.endless) return undefined;
  const rounds = roundsFrom(chain, [0]);
  if (!Number.isFinite(mostPaid(rounds, [0], resource))) return undefined;
  const { entries, unlisted } = listAmounts(rounds, NEW_PLAYER, resource, true);
  if (unlisted > 0) return undefined;
  const node = explorer.here(-1);
  const price = paysForRounds(session) ? explorer.machine.roundPrice() : 0;
  const ends = entries.map(([paid, chance]) => ({
    node,
    changes: [...funds.resources.map(() => paid - price), ...(goal?.resources.map(() => paid) ?? [])],
    chance,
  }));
  const round: RoundEnds = { ends, needs: [], visits: new Map(), played: 0 };
  return {
    from: () => round,
    labelCounts() {
      const { counts } = new Tally(rounds, NEW_PLAYER, firstEvent(chain.explorer.machine.names));
      return chain.graph.labels.map((step, label) => [step, round.played * (counts[label] ?? 0)]);
    },
  };
}
