import { constantOf, roundDown, roundUp } from "@dice/formula/host";
import type { CompileSite } from "../config/compiler";
import { addUsage, variablesFrom } from "../config/usage";
import type { Amount } from "../game";
import type { Turn } from "../turn";
import { payable } from "./whole";

/** The price of a roll. The host owns the wallet, and charges it. */
export interface Cost {
  readonly resource: string;
  readonly amount: number;
}

export function compileCost(game: CompileSite): Amount | undefined {
  const { cost } = game.config;
  if (!cost) return undefined;
  const site = game.compiler.at("cost.amount");
  const term = site.number(cost.amount);
  const fixed = constantOf(term) ?? 0;
  const whole = roundDown(fixed);
  if (whole !== roundUp(fixed) || whole < 0 || !Number.isSafeInteger(whole))
    site.problem("bad-value", `A cost is a whole number, 0 or more, not ${fixed}.`);
  if (site.usage.readings.has("random") || variablesFrom(site.usage, "dice").length > 0) {
    site.problem("bad-value", "A cost must be known before the roll, so it cannot read the dice or draw.");
  }
  addUsage(game.usage, site.usage);
  return { resource: cost.resource, term, path: site.path };
}

export function chargeOf(turn: Turn): number {
  const { cost } = turn.engine;
  return cost === undefined ? 0 : payable(turn.read(cost.term) * turn.multiplier, cost.resource, cost.path);
}
