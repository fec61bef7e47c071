import type { Failure } from "@dice/core/runtime";
import { joinPath, showValue } from "@dice/formula/runtime";
import type { Amounts } from "./answers";
import { refuse } from "./host-error";

/** An entry that a map itself holds, whatever its name. */
export function own<Value>(map: Readonly<Record<string, Value>> | undefined, name: string): Value | undefined {
  return map !== undefined && Object.hasOwn(map, name) ? map[name] : undefined;
}

/** `amounts` plus `sign` times `more`. */
export function added(amounts: Amounts, more: Amounts, sign: 1 | -1 = 1): Amounts {
  let sum = amounts;
  for (const [resource, amount] of Object.entries(more))
    sum = { ...sum, [resource]: (own(amounts, resource) ?? 0) + sign * amount };
  return sum;
}

export function withoutZeros(amounts: Amounts): Amounts {
  return Object.values(amounts).includes(0)
    ? Object.fromEntries(Object.entries(amounts).filter(([, amount]) => amount !== 0))
    : amounts;
}

export function canPay(balances: Amounts, resource: string, amount: number): boolean {
  return amount <= 0 || amount <= (own(balances, resource) ?? 0);
}

export function requireFunds(balances: Amounts, resource: string, amount: number): void {
  if (canPay(balances, resource, amount)) return;
  const message = `This takes ${amount} of ${showValue(resource)}, and the player has ${own(balances, resource) ?? 0}.`;
  refuse("insufficient-funds", joinPath("balances", resource), message);
}

/** The failure of changes that would take a balance past 2^53 − 1. */
export function overflowOf(balances: Amounts, changes: Amounts): Failure | undefined {
  for (const [resource, change] of Object.entries(changes)) {
    if (Number.isSafeInteger((own(balances, resource) ?? 0) + change)) continue;
    const message = `Paying ${change} would take the balance of ${showValue(resource)} past 2^53 − 1.`;
    return { code: "wallet-full", path: joinPath("balances", resource), message };
  }
  return undefined;
}
