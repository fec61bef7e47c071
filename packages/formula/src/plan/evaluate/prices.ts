import type { CompiledOption, Price } from "../compile/plan";
import { orNull } from "./resources";
import type { Run } from "./run";

function priceOf(run: Run, option: CompiledOption): Price {
  const { prices, pricesByText } = run.plan;
  const cell = run.cellIn(option.priceTable);
  const known = cell >= 0 ? prices[cell] : undefined;
  if (known !== undefined) return known;

  const noticed = run.errors.length + run.warnings.length;
  const price: Record<string, number | null> = {};
  for (const change of option.changes) price[change.resource.id] = orNull(run.number(change, option.slot));
  if (cell < 0 || run.errors.length + run.warnings.length > noticed) return price;
  const text = JSON.stringify(price);
  const shared = pricesByText.get(text) ?? Object.freeze(price);
  pricesByText.set(text, shared);
  prices[cell] = shared;
  return shared;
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
