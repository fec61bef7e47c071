import { describeMatcher, explainRules, type Game, type PendingMode, type RollTrace, replay } from "@dice/core";
import type { RollRecord } from "@dice/files";
import { describeSpec } from "@dice/formula/runtime";
import { grouped, paint, plain, table } from "../frame";
import { amounts, arithmetic, figure, origin, originOfAction } from "./amounts";
import { pickSteps, poolSteps } from "./lucky-steps";

/** A label and its text, which may have several lines. */
type Step = readonly [label: string, text: string];

const LABEL_WIDTH = 10;

const NO_MATCH = {
  reward: "none matched, so the default reward is paid",
  none: "none matched",
};

const FALLBACKS = {
  default_result: "The default result is used.",
  default_mode: "The default mode is used.",
  normal_reward: "The default reward is paid.",
};

const VERDICTS = { matched: "matched", "no-match": "no", "not-reached": "not reached", "other-set": "other set" };

function boxes(keys: readonly string[]): string {
  return keys.map((key) => `[${paint.bold(plain(key))}]`).join(" ");
}

function layOut([label, text]: Step): string {
  return `  ${paint.cyan(label.padEnd(LABEL_WIDTH))}${text.replaceAll("\n", `\n  ${" ".repeat(LABEL_WIDTH)}`)}\n`;
}

function resumedLine({ modeKey, rollSessionId, payout }: PendingMode): string {
  const paid = paint.green(amounts(Object.entries(payout)));
  return `The mode ${paint.bold(plain(modeKey))}, pending since ${plain(rollSessionId)}, is completed and pays ${paid}.\n\n`;
}

/** Tells a game's rolls in words, one step of the roll to a line. With `why`, every rule's verdict too. */
export function narrator(game: Game, why: boolean): (record: RollRecord) => string {
  const { config } = game;
  const matchers = new Map(config.rules.map(({ ruleId, matcher }) => [ruleId, matcher]));
  const modes = new Map(config.targets.flatMap((target) => target.modes).map((mode) => [mode.modeKey, mode]));
  const cooldowns = new Map(config.luckyCandidates.map(({ resultKey, cooldownRule }) => [resultKey, cooldownRule]));

  function* ruleSteps(trace: RollTrace): Generator<Step> {
    for (const { ruleId, priority } of trace.matchedRules) {
      const matcher = matchers.get(ruleId);
      const needs = matcher ? `: ${plain(describeMatcher(game, matcher))}` : "";
      yield ["Rule", `${paint.bold(plain(ruleId))} ${paint.dim(`(priority ${priority})`)}${needs}`];
    }
    if (trace.matchedRules.length === 0 && !trace.error && config.onNoMatch !== "error")
      yield ["Rule", NO_MATCH[config.onNoMatch]];
    const verdicts = why ? explainRules(game, replay(game, trace)) : [];
    const rows = verdicts.map(({ ruleId, status, reason }) => [
      plain(ruleId),
      (status === "matched" ? paint.green : paint.dim)(VERDICTS[status]),
      plain(reason),
    ]);
    if (rows.length > 0) yield ["Why", table(rows)];
  }

  function* actionSteps({ trace, popups }: RollRecord): Generator<Step> {
    for (const grant of trace.grants) {
      const from = trace.matchedRules.length > 0 ? originOfAction(game, grant) : origin(config.defaultReward.amount);
      yield ["Grant", `${figure(grant.amount)} ${plain(grant.resource)}${from}`];
    }
    for (const added of trace.addedMultipliers) {
      const reason = added.reason === null ? "" : ` for ${plain(added.reason)}`;
      yield ["Boost", `${added.amount < 0 ? "" : "+"}${figure(added.amount)}${originOfAction(game, added)}${reason}`];
    }
    for (const { popupKey } of popups) yield ["Popup", plain(popupKey)];
    for (const { status, actionType, ruleId } of trace.executedActions) {
      if (status === "skipped") yield ["Skipped", `${actionType} of ${plain(ruleId)}: a roll starts only one mode`];
    }
  }

  function* luckySteps({ trace, mode }: RollRecord): Generator<Step> {
    if (trace.luckyDiceFilters.length > 0) yield ["Lucky", poolSteps(trace)];
    if (trace.luckyDiceWeights.length > 0) yield ["Pick", pickSteps(trace)];
    for (const { type, reason } of trace.fallbacks)
      yield ["Fallback", paint.yellow(`${plain(reason)} ${FALLBACKS[type]}`)];
    if (trace.luckyDiceSlotResultKeys.length > 0) yield ["Slots", boxes(trace.luckyDiceSlotResultKeys)];
    const spec = mode && modes.get(mode.modeKey);
    if (!mode || !spec) return;
    const when = spec.when === undefined ? "" : `, for ${describeSpec(spec.when)}`;
    const kind = plain(`the ${spec.kind} mode of ${mode.targetKey}${when}`);
    yield ["Mode", `${paint.bold(plain(mode.modeKey))}: ${kind}`];
    for (const line of trace.payoutSettlement) {
      const payout = spec.payout[line.resource];
      if (typeof payout !== "number") yield ["Payout", `${figure(line.base)} ${plain(line.resource)}${origin(payout)}`];
    }
  }

  function* endSteps({ trace, cost, state }: RollRecord): Generator<Step> {
    const { rewardSettlement, payoutSettlement, grants, stateBefore } = trace;
    for (const line of rewardSettlement) {
      const parts = grants.filter(({ resource }) => resource === line.resource).map(({ amount }) => amount);
      yield ["Pays", arithmetic(line, parts)];
    }
    for (const line of payoutSettlement) yield ["Pays", `${arithmetic(line, [])} when the mode ends`];
    if (rewardSettlement.length + payoutSettlement.length === 0) yield ["Pays", "nothing"];
    if (cost) yield ["Costs", amounts([[cost.resource, cost.amount]])];
    const changes = config.counters.flatMap(({ name }) => {
      const [before, after] = [
        Object.hasOwn(stateBefore.counters, name) ? stateBefore.counters[name] : 0,
        state.counters[name],
      ];
      return before === after ? [] : [`${plain(name)} ${before} → ${after}`];
    });
    if (changes.length > 0) yield ["Counters", changes.join(", ")];
    const key = trace.luckyDiceSelectedResultKey;
    const rule = key !== null && state.cooldowns[key]?.roll === state.rollCount ? cooldowns.get(key) : undefined;
    if (rule) {
      const span =
        rule.rolls === undefined
          ? `for ${rule.seconds} s`
          : `until after roll ${grouped(state.rollCount + rule.rolls)}`;
      yield ["Cooldown", `${plain(key ?? "")} is out ${span}`];
    }
  }

  return (record) => {
    const { trace, resumed, error } = record;
    if (trace.comboNormalizedKey === null) return "";
    const steps = [
      ...ruleSteps(trace),
      ...actionSteps(record),
      ...luckySteps(record),
      ...(error ? [] : endSteps(record)),
    ];
    const title = paint.bold(`Roll ${grouped(trace.stateBefore.rollCount + 1)}`.padEnd(LABEL_WIDTH + 1));
    return `${resumed ? resumedLine(resumed) : ""}${title} ${boxes(record.faces)}\n${steps.map(layOut).join("")}`;
  };
}
