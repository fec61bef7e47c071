import { type ChoiceConfig, describeRule, type Game, type RuleConfig } from "@dice/core";
import type { PayLine } from "../route";

const MOST_LINES = 200;
const LONGEST_LINE = 400;

const words = (id: string): string => id.replaceAll("_", " ").replace(/^./, (letter) => letter.toUpperCase());

/** An amount as its designer wrote it; one that a provider works out has no such form. */
const amountOf = (amount: unknown): string =>
  typeof amount === "number" || typeof amount === "string" ? String(amount) : "a varying amount of";

function paysOf({ config: { defaultReward } }: Game, { actions }: Pick<RuleConfig, "actions">): string[] {
  return actions.flatMap(({ actionType, params }) => {
    const { amount, resource }: { amount?: unknown; resource?: unknown } = { ...params };
    if (actionType === "grant_reward")
      return `${amountOf(amount ?? defaultReward.amount)} ${resource ?? defaultReward.resource}`;
    if (actionType === "add_multiplier") return `the multiplier raised by ${amountOf(amount ?? 1)}`;
    if (actionType === "grant_faces") return "the prize on each die";
    if (actionType === "trigger_lucky_dice") return "Lucky Dice";
    return actionType === "enter_mode" ? "a bonus round" : [];
  });
}

/** What each rule and choice pays, in words. Weights, modes' payouts and whatever reads a private counter are left out. */
export function payTableOf(game: Game): PayLine[] {
  const { rules, phases, counters } = game.config;
  const secrets = new Set(counters.flatMap((counter) => (counter.public ? [] : `counter_${counter.name}`)));

  function lineOf(rule: RuleConfig | ChoiceConfig): PayLine[] {
    const pays = paysOf(game, rule).join(", ");
    const needs = describeRule(game, rule);
    const name = words("ruleId" in rule ? rule.ruleId : rule.choiceId);
    const read = `${JSON.stringify([rule.matcher, rule.when])} ${pays}`.match(/[\p{L}\p{N}_]+/gu) ?? [];
    if (pays === "" || read.some((word) => secrets.has(word))) return [];
    const when = needs === "nothing" ? name : `${name}: ${needs}`;
    return [{ when: when.slice(0, LONGEST_LINE), pays: pays.slice(0, LONGEST_LINE) }];
  }

  const later = phases.flatMap(({ phaseId, rules = [], choices = [] }) => {
    const lines = [...rules, ...choices].flatMap(lineOf);
    return lines.length > 0 ? [{ when: words(phaseId) }, ...lines] : [];
  });
  const all = [...rules.flatMap(lineOf), ...later];
  const rest = all.length > MOST_LINES ? [{ when: `And ${all.length - MOST_LINES} more lines` }] : [];
  return [...all.slice(0, MOST_LINES), ...rest];
}
