import { constantOf, type NumberSpec, roundDown, roundUp, type Term } from "@dice/formula/host";
import type { Amount } from "../model/dice";
import { addUsage, readsDice } from "../rules/usage";
import { CompileSite } from "./site";

/** Compiles a number that must be known before anything is drawn, and unless `seesDice` before the dice fall. */
export function knownBefore(spec: NumberSpec, what: string, at: CompileSite, seesDice: boolean = false): Term {
  if (typeof spec === "number") return at.number(spec);
  const site = new CompileSite(at.compiler, at.path, at);
  const term = site.number(spec);
  if (site.usage.readings.has("random") || (!seesDice && readsDice(site.usage))) {
    const why = seesDice ? "player acts, so it cannot draw" : "roll, so it cannot read the dice or draw";
    site.problem("bad-value", `${what} must be known before the ${why}.`);
  }
  addUsage(at.usage, site.usage);
  return term;
}

/** Whether a term is anything but a constant outside the whole numbers from 0 to `max`. */
export function mayBeWhole(term: Term, max: number): boolean {
  const fixed = constantOf(term) ?? 0;
  const whole = roundDown(fixed);
  return whole === roundUp(fixed) && whole >= 0 && whole <= max;
}

/** The price of a round, or of a choice, which sees the dice that show. */
export function compileCost(resource: string, spec: NumberSpec, site: CompileSite, isChoice: boolean): Amount {
  const term = knownBefore(spec, "A cost", site, isChoice);
  if (!mayBeWhole(term, Number.MAX_SAFE_INTEGER))
    site.problem("bad-value", `A cost is a whole number, 0 or more, not ${constantOf(term)}.`);
  return { resource: site.resource(resource), term, path: site.path };
}
