import { type Choice, type Move, NO_PLACES, type Offer, offersOf, randomIndex, readPosition } from "@dice/core/engine";
import type { RandomSource } from "@dice/random";
import type { Explorer } from "../model/explorer";
import { Selections } from "./selections";

/** Makes the move that `randomPlayer` would with the same draws, without listing every option. */
export class RandomMover {
  private readonly selections: Selections;

  constructor(private readonly explorer: Explorer) {
    this.selections = new Selections(explorer.machine);
  }

  /** Undefined if no choice is open at the machine's position, or if a test fails. */
  move(random: RandomSource): Move | undefined {
    const { explorer } = this;
    const { machine } = explorer;
    const offers = this.openOffers();
    const offer = offers[randomIndex(offers, random)];
    if (!offer?.choice.config.select) return offer && { choice: offer.choice, pick: offer.pick, places: NO_PLACES };
    const moves = this.isCovered(offer.choice)
      ? this.selections.movesOf(offer, machine.position.dice.ranks)
      : machine.moves([offer], explorer.listsDistinct);
    return moves[randomIndex(moves, random)];
  }

  private openOffers(): Offer[] {
    const { machine, phase } = this.explorer;
    const { ranks } = machine.position.dice;
    const isOpen = (offer: Offer): boolean => !machine.failure && this.selections.movesOf(offer, ranks).length > 0;
    const open: Offer[] = [];
    readPosition(machine);
    for (const choice of phase.choices ?? []) {
      for (const offer of this.isCovered(choice) ? offersOf(choice).filter(isOpen) : machine.openOffers(choice))
        open.push(offer);
      if (machine.failure) return [];
    }
    return open;
  }

  private isCovered(choice: Choice): boolean {
    const { explorer, selections } = this;
    const { ranks } = explorer.machine.position.dice;
    return (
      selections.covers(choice) &&
      explorer.listsDistinct &&
      ranks.every((rank, place) => place === 0 || rank >= (ranks[place - 1] ?? 0))
    );
  }
}
