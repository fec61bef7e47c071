import { tagged, type Variant } from "@dice/formula";
import * as z from "zod";
import type { Extensions, ExtensionType } from "../extensions/definitions";
import { registryOf } from "../extensions/registry";
import { FORMAT_VERSION, MAX_DICE, MAX_RULES } from "../limits";
import { createGameKit, type GameKit } from "./kit";

// The schemas' types are inferred here, and the config's types come from them.

function diceSetSchema({ object, choice, name, face, number }: GameKit) {
  const weightedFace = object({
    key: face,
    numberValue: z.int().optional().describe("Its number. A key that is a whole number is its own."),
    weight: z.number().min(0).default(1),
  });
  const faces = z.array(z.union([face, weightedFace])).min(1);
  return object({
    diceSetId: name,
    setType: choice(["Normal", "Lucky"]).default("Normal"),
    diceCount: z.int().min(1).max(MAX_DICE).optional(),
    faces: faces.optional().describe("The faces of every die. A repeated face adds weight."),
    dice: z.array(faces).min(1).max(MAX_DICE).optional().describe("Each die's faces, in place of diceCount and faces."),
    defaultResultSlotCount: number
      .optional()
      .describe("Slots shown when neither the result nor its target gives a count."),
  });
}

/** Each type with its fields under `params`. */
function withParams(types: ReadonlyMap<string, ExtensionType<z.ZodRawShape, unknown>>, kit: GameKit): Variant[] {
  return Array.from(types.values(), (type) => {
    const params = (type.openFields ? kit.openObject : kit.object)(type.fields?.(kit) ?? {});
    return { type: type.type, shape: { params: params.prefault({}) } };
  });
}

const params = z.record(z.string(), z.unknown());

function candidateSchema({ object, choice, name, face, number, count }: GameKit) {
  const cooldown = object({ rolls: count.optional(), seconds: z.number().min(0).optional() }).refine(
    ({ rolls, seconds }) => (rolls === undefined) !== (seconds === undefined),
    "A cooldown needs either rolls or seconds.",
  );
  return object({
    resultKey: face.describe("A face of the Lucky set."),
    targetKey: name,
    resultSlotCount: number.optional(),
    weight: number.default(1),
    enabled: z.boolean().default(true),
    minLevel: count.default(0),
    sourceFilter: z.array(name).default([]).describe("The trigger sources that may give it. Empty allows any."),
    cooldownRule: cooldown.optional().describe("How long it is out of the pool after it was picked."),
    tutorial: choice(["allow", "only", "never"]).default("allow"),
    isDefault: z.boolean().default(false).describe("The result when the pool is empty."),
  });
}

function counterSchema({ object, name, face, count }: GameKit) {
  const trigger = object({ ruleIds: z.array(name).default([]), resultKeys: z.array(face).default([]) });
  return object({
    name: name.describe("Formulas read it as counter_<name>."),
    max: count,
    countOn: trigger.optional().describe("When it gains 1. Absent means on every roll."),
    resetOn: trigger.optional().describe("When it goes back to 0."),
  });
}

/** The zod schema of a game that may use these extensions. */
export function gameSchema(extensions: Extensions) {
  const registry = registryOf(extensions);
  const kit = createGameKit(extensions, registry);
  const { object, record, choice, name, number, condition, matcher } = kit;
  const rule = object({
    ruleId: name,
    priority: z.number().default(0).describe("Higher rules are tried first; equal ones in config order."),
    matcher,
    actions: z.array(tagged("actionType", "action type", withParams(registry.actions, kit), { common: { params } })),
    stopAfterMatched: z.boolean().default(true).describe("False lets lower rules match too."),
    diceSetIds: z.array(name).default([]).describe("The Normal sets that it applies to. Empty means all."),
  });
  const mode = tagged("kind", "mode kind", withParams(registry.modeRules, kit), {
    fallback: "default",
    common: {
      modeKey: name,
      when: condition.optional(),
      payout: record(number).default({}).describe("What completing the mode pays, by resource."),
      params,
    },
  });
  const filter = tagged("filterType", "filter type", withParams(registry.filters, kit), { common: { params } });
  return object({
    $schema: z.string().optional(),
    formatVersion: z.literal(FORMAT_VERSION).default(FORMAT_VERSION),
    diceSets: z.array(diceSetSchema(kit)).min(1),
    rules: z.array(rule).max(MAX_RULES).default([]),
    luckyCandidates: z.array(candidateSchema(kit)).default([]),
    luckyFilters: z.array(filter).default([]).describe("Filters that run after the five built-in ones."),
    targets: z.array(object({ targetKey: name, resultSlotCount: number.optional(), modes: z.array(mode) })).default([]),
    defaultReward: object({ resource: name.default("coins"), amount: number.default(1) })
      .prefault({})
      .describe("What a bare grant_reward and every normal-reward fallback pays."),
    onNoMatch: choice(["reward", "none", "error"]).default("reward"),
    cost: object({ resource: name, amount: number }).optional().describe("The price of one roll at multiplier 1."),
    inputs: record(z.union([z.number(), choice(["required"])]))
      .default({})
      .describe("Numbers that a request may give, each with its default. Formulas read input_<name>."),
    counters: z.array(counterSchema(kit)).default([]),
  });
}

/** A checked config, with its defaults filled in. */
export type GameConfig = z.output<ReturnType<typeof gameSchema>>;
export type DiceSetConfig = GameConfig["diceSets"][number];
export type RuleConfig = GameConfig["rules"][number];
export type CandidateConfig = GameConfig["luckyCandidates"][number];
export type CounterConfig = GameConfig["counters"][number];
