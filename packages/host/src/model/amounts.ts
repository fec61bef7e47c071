import { joinPath, showValue } from "@dice/formula/runtime";
import type { Amounts } from "./answers";
import { refuse } from "./host-error";

/** An entry that a map itself holds, whatever its name. */
export function own<Value>(map: Readonly<Record<string, Value>> | undefined, name: string): Value | undefined {
  return map !== undefined && Object.hasOwn(map, name) ? map[name] : undefined;
}

/** For a player who holds hundreds of resources, this loop takes a third of the time of a spread. */
export function copyOfAmounts(amounts: Amounts): Record<string, number> {
  const copy: Record<string, number> = {};
  for (const resource in amounts) copy[resource] = amounts[resource] ?? 0;
  return copy;
}

/** Adds `sign` times `more` to `sum` in place, and gives it. */
export function addTo(sum: Record<string, number>, more: Amounts, sign: 1 | -1 = 1): Amounts {
  for (const resource in more) sum[resource] = (own(sum, resource) ?? 0) + sign * (more[resource] ?? 0);
  return sum;
}

/** `amounts` plus `sign` times `more`. */
export function added(amounts: Amounts, more: Amounts, sign: 1 | -1 = 1): Amounts {
  return addTo(copyOfAmounts(amounts), more, sign);
}

export const NO_AMOUNTS: Amounts = Object.freeze({});

export function isEmpty(amounts: object): boolean {
  for (const _ in amounts) return false;
  return true;
}

export function amountsWhere(amounts: Amounts, test: (amount: number, resource: string) => boolean): Amounts {
  return Object.fromEntries(Object.entries(amounts).filter(([resource, amount]) => test(amount, resource)));
}

export function withoutZeros(amounts: Amounts): Amounts {
  return Object.values(amounts).includes(0) ? amountsWhere(amounts, (amount) => amount !== 0) : amounts;
}

export function canPay(balances: Amounts, resource: string, amount: number): boolean {
  return amount <= 0 || amount <= (own(balances, resource) ?? 0);
}

export function requireFunds(balances: Amounts, resource: string, amount: number): void {
  if (canPay(balances, resource, amount)) return;
  const message = `This takes ${amount} of ${showValue(resource)}, and the player has ${own(balances, resource) ?? 0}.`;
  refuse("insufficient-funds", joinPath("balances", resource), message);
}

/** The first resource whose balance these changes would take past 2^53 − 1. */
export function overflowIn(balances: Amounts, changes: Amounts): string | undefined {
  for (const resource in changes)
    if (!Number.isSafeInteger((own(balances, resource) ?? 0) + (changes[resource] ?? 0))) return resource;
  return undefined;
}
