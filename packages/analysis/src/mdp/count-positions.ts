import { ifItFits, showCount } from "../basics/analysis-error";
import { MAX_POSITIONS } from "../basics/limits";
import { gcd } from "../math/fraction";
import type { Explorer } from "../model/explorer";
import { refuseSize } from "../model/size";
import { BackwardInduction } from "./backward-induction";

/** The most positions that one stage has room for, if each slot goes on moving in the strides that it has so far. */
function roomFor({ positions }: Explorer): number {
  const { declared, slots, classes } = positions;
  const strides = declared.map(() => 0n);
  for (let node = 0; node < positions.size; node++) {
    positions.restore(node);
    declared.forEach(({ start }, slot) => {
      if (strides[slot] !== 1n) strides[slot] = gcd(strides[slot] ?? 0n, BigInt(Math.abs((slots[slot] ?? 0) - start)));
    });
  }
  const spans = declared.map(({ min, max }, slot) => 1 + (max - min) / (Number(strides[slot]) || 1));
  const rooms = classes.map(({ tables }, stage) =>
    positions.slotsAt(stage).reduce((product, slot) => product * (spans[slot] ?? 1), tables.length || 1),
  );
  return Math.max(...rooms);
}

/** Counts the positions by backward induction, if they may be too many and that is quick, and refuses the game if they are. */
export function refuseByCount(explorer: Explorer): void {
  // Every step of a stock plays differently, so backward induction would be no quicker than listing.
  const hasStock = explorer.game.program.layout.stocks.length > 0;
  if (hasStock || !BackwardInduction.suit(explorer) || roomFor(explorer) <= MAX_POSITIONS) return;
  explorer.enter(0);
  const refuse = (): never =>
    refuseSize(explorer, `there are over ${showCount(MAX_POSITIONS)} positions`, MAX_POSITIONS, "mean");
  const induction = new BackwardInduction(
    explorer,
    () => 0,
    (positions) => positions > MAX_POSITIONS && refuse(),
  );
  // Most of its first plays learn what dice can do. With none to keep, it must soon show that it is quicker than listing.
  if (explorer.positions.classes.every(({ tables }) => tables.length <= 1)) induction.patience = 0.1;
  ifItFits(() => induction.optionValuesAt(explorer));
  if (induction.positions > MAX_POSITIONS) refuse();
}
