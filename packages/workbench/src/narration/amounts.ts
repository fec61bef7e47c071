import type { Game, Settlement, StageTrace } from "@dice/core";
import { describeSpec, grouped, isRecord, type NumberSpec, parsePath } from "@dice/formula/runtime";
import { aside, name, type Phrase, paid as paidTone } from "./story";

/** A number without the noise of binary fractions: 114.99999999999999 shows as 115. */
export function figure(value: number): string {
  return Number.isInteger(value) ? grouped(value) : String(Number(value.toPrecision(12)));
}

/** `14 coins, 1 pearls`, or `nothing`. */
export function amounts(byResource: Iterable<readonly [string, number | bigint]>): string {
  return Array.from(byResource, ([resource, amount]) => `${grouped(amount)} ${resource}`).join(", ") || "nothing";
}

/** `7 × 3 (multiplier) × 1.5 (boost) = 31.5, rounded down to 31 coins`. */
export function arithmetic({ resource, base, multiplier, boost, paid }: Settlement, parts: readonly number[]): Phrase {
  const factors = [
    ...(multiplier === 1 ? [] : [`${figure(multiplier)} (multiplier)`]),
    ...(boost === 1 ? [] : [`${figure(boost)} (boost)`]),
  ];
  const sum = parts.length > 1 ? parts.map(figure).join(" + ") : figure(base);
  const product = [parts.length > 1 && factors.length > 0 ? `(${sum})` : sum, ...factors].join(" × ");
  const exact = figure(base * multiplier * boost);
  const steps = product === exact ? "" : `${product} = `;
  const rounding = exact === figure(paid) ? "" : `${exact}, rounded down to `;
  return [steps + rounding, paidTone(name(amounts([[resource, paid]])))];
}

/** ` = the formula`, or nothing for a plain number. */
export function origin(spec: NumberSpec | undefined): Phrase {
  return spec === undefined || typeof spec === "number" ? "" : aside(` = ${describeSpec(spec)}`);
}

function isNumberSpec(value: unknown): value is NumberSpec {
  return typeof value === "number" || typeof value === "string" || isRecord(value);
}

/** Where the amount of a grant or an added multiplier came from, by the path of its action. */
export function originOfAction({ config }: Game, { path }: StageTrace["grants" | "addedMultipliers"][number]): Phrase {
  if (path === "defaultReward") return origin(config.defaultReward.amount);
  const action = parsePath(path)?.reduce<unknown>((node, key) => Object(node)[key], config);
  if (!isRecord(action) || !isRecord(action.params)) return "";
  if (action.actionType !== "grant_reward" && action.actionType !== "add_multiplier") return "";
  const { amount } = action.params;
  return origin(isNumberSpec(amount) ? amount : config.defaultReward.amount);
}
