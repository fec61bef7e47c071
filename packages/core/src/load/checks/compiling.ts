import { constantOf, type NumberSpec, type Problem, roundDown, roundUp, showValue, type Term } from "@dice/formula";
import type { CheckedSite, Checks, Role } from "../../compile/checks";
import { builtInForm } from "../../compile/forms";
import { MAX_DICE, MAX_RESULT_SLOTS } from "../../format/limits";
import type { GameConfig } from "../../format/schema";
import type { RuleAction } from "../../model/rules";
import { addUsage, readsDice } from "../../rules/usage";
import { wordChecksOf } from "./words";
import { checkWorth } from "./worth";

/** Stands for a number of dice that was refused, so that nothing else is blamed for it. */
const ANY_COUNT: Term = { run: () => 0, slot: -1, value: 0 };

/** Compiles a number that must be known before anything is drawn, and unless `seesDice` before the dice fall. */
function knownBefore(spec: NumberSpec, what: string, at: CheckedSite, seesDice: boolean): Term {
  if (typeof spec === "number") return at.number(spec);
  const site = at.apart();
  const term = site.number(spec);
  if (site.usage.readings.has("random") || (!seesDice && readsDice(site.usage))) {
    const why = seesDice ? "player acts, so it cannot draw" : "roll, so it cannot read the dice or draw";
    site.problem("bad-value", `${what} must be known before the ${why}.`);
  }
  addUsage(at.usage, site.usage);
  return term;
}

/** Whether a term is anything but a constant outside the whole numbers from 0 to `max`. */
function mayBeWhole(term: Term, max: number): boolean {
  const fixed = constantOf(term) ?? 0;
  const whole = roundDown(fixed);
  return whole === roundUp(fixed) && whole >= 0 && whole <= max;
}

function cost(spec: NumberSpec, site: CheckedSite, seesDice: boolean): Term {
  const term = knownBefore(spec, "A cost", site, seesDice);
  if (!mayBeWhole(term, Number.MAX_SAFE_INTEGER))
    site.problem("bad-value", `A cost is a whole number, 0 or more, not ${constantOf(term)}.`);
  return term;
}

const NUMBERS: Readonly<Record<Role, (spec: NumberSpec, site: CheckedSite) => Term>> = {
  weight: (spec, site) => knownBefore(spec, "A weight", site, false),
  maxPayout: (spec, site) => knownBefore(spec, "A maxPayout", site, true),
  cost: (spec, site) => cost(spec, site, false),
  choiceCost: (spec, site) => cost(spec, site, true),
  standing(spec, at) {
    const site = at.apart();
    const term = site.number(spec);
    if (site.usage.readings.has("random") || readsDice(site.usage))
      site.problem(
        "bad-value",
        "This is read when the match has ended, so it cannot read the dice or draw. Keep it in a counter.",
      );
    addUsage(at.usage, site.usage);
    return term;
  },
  diceCount(spec, site) {
    const term = knownBefore(spec, "A number of dice", site, false);
    if (mayBeWhole(term, MAX_DICE)) return term;
    site.problem("bad-value", `There must be a whole number of dice, 0 to ${MAX_DICE}, not ${constantOf(term)}.`);
    return ANY_COUNT;
  },
  slotCount(spec, site) {
    const term = site.number(spec);
    const fixed = roundDown(constantOf(term) ?? 1);
    const message = `There must be 1 to ${MAX_RESULT_SLOTS} result slots, not ${constantOf(term)}.`;
    if (fixed < 1 || fixed > MAX_RESULT_SLOTS) site.problem(fixed < 1 ? "bad-value" : "limit", message);
    return term;
  },
};

/** A `goTo` runs last, so an action that has already said where the round goes on would leave it unread. */
function checkGoTo(actions: readonly RuleAction[], problems: Problem[]): void {
  const last = actions.at(-1);
  if (!last?.path.endsWith(".goTo")) return;
  const first = actions.find(({ summary }) => !summary.isOpaque && summary.leadsTo.length > 0);
  if (first === undefined || first === last) return;
  const message = `This would never run: ${first.actionType} comes first, and says where the round goes on. Take one of them out, or give the mode a phaseId.`;
  problems.push({ code: "bad-value", path: last.path, message });
}

/** The checks that need a part of this config compiled. */
export function checksOf(config: GameConfig): Checks {
  const targets = new Map(
    config.targets.map(({ targetKey, modes }) => [targetKey, new Map(modes.map((mode) => [mode.modeKey, mode]))]),
  );
  // Kept, since thousands of rules may each misspell one of thousands of faces.
  const facesBySets = new Map<string, ReadonlyMap<string, unknown>>();
  return {
    ...wordChecksOf(config),
    number: (role, spec, site) => NUMBERS[role](spec, site),
    type: (type, spec, site) => builtInForm(type)?.check?.(spec, site),
    choice({ readings }, site) {
      if (readings.has("random"))
        site.problem("bad-value", "Whether a choice is open must be known before it is made, so its test cannot draw.");
    },
    actions: checkGoTo,
    face(key, site, keys) {
      if (site.diceSets.some(({ byKey }) => byKey.has(key))) return;
      const setIds = JSON.stringify(site.diceSets.map(({ diceSetId }) => diceSetId));
      const faces = facesBySets.get(setIds) ?? new Map(site.diceSets.flatMap(({ byKey }) => Array.from(byKey)));
      facesBySets.set(setIds, faces);
      site.checkName("face", key, faces, ...keys);
    },
    target(targetKey, modeKey, site) {
      site.checkName("target", targetKey, targets, "targetKey");
      const modes = targets.get(targetKey);
      if (modes && modeKey !== undefined) site.checkName("mode", modeKey, modes, "modeKey");
    },
    stored(path, problems) {
      problems.push({
        code: "bad-value",
        path,
        message: "A game sees no stored resources. Pass the balance as an input.",
      });
    },
    resources: (named, problems) => checkWorth(config, named, problems),
    claims(problems) {
      const owners = new Map<string, string>();
      return (name, isTaken, id, path) => {
        const owner = owners.get(name) ?? (isTaken ? name : undefined);
        if (owner === undefined) owners.set(name, id);
        else if (owner !== id) {
          const message = `${showValue(id)} and ${showValue(owner)} would both be ${name}.`;
          problems.push({ code: "alias-collision", path, message });
        }
        return owner === undefined;
      };
    },
  };
}
