import type { CompiledOption, Price } from "../compile/plan";
import { orNull } from "./resources";
import type { Run } from "./run";

function priceOf(run: Run, option: CompiledOption): Price {
  const { priceTable, prices } = option;
  const cell = run.cellIn(priceTable);
  const index = cell - (priceTable?.start ?? 0);
  const known = cell >= 0 && run.get(cell) === 1 ? prices[index] : undefined;
  if (known) return known;

  const noticed = run.errors.length + run.warnings.length;
  const price: Record<string, number | null> = {};
  for (const change of option.changes) price[change.resource.id] = orNull(run.number(change, option.slot));
  if (cell >= 0 && run.errors.length + run.warnings.length === noticed) {
    prices[index] = Object.freeze(price);
    run.set(cell, 1);
  }
  return price;
}

/** Works out an option's price, selected or not, and adds what is selected to the balances. */
export function charge(run: Run, option: CompiledOption): Price {
  const price = priceOf(run, option);
  const quantity = run.get(option.slot);
  if (quantity > 0) {
    for (const { resource } of option.changes)
      run.set(resource.slot, run.get(resource.slot) + (price[resource.id] ?? 0) * quantity);
  }
  return price;
}
