import type { z } from "zod";
import { showValue } from "../../problems/problem";
import type { SchemaKit } from "../../schema/kit";
import { ID } from "./ids";

/** A Minecraft text component, carried through unread: a string, `{text}`, `{translate}` or a list of them. */
export type Text = string | readonly unknown[] | { readonly [field: string]: unknown };

const MAX_QUANTITY = 2 ** 31 - 1;

export function badId(id: unknown): string {
  return `${showValue(id)} is not an ID. Write namespace:path in a-z, 0-9, "_", "." and "-"; the path may also hold "/".`;
}

/** The shape of each kind of file. IDs are only checked here: `References` gives them their namespaces. */
export function packSchemas({ z, number, condition, object, record, choice }: SchemaKit) {
  const unread = z.unknown().optional();
  const anyObject = z.record(z.string(), z.unknown());
  const text: z.ZodType<Text> = z.union([z.string(), anyObject, z.array(z.unknown())]);
  const key = z.string().regex(/\S/, "A key must not be blank.");
  const id = z.string().regex(ID, { error: ({ input }) => badId(input) });
  const reference = z.string().refine((ref) => ID.test(ref.replace(/^#/, "")), { error: ({ input }) => badId(input) });
  const list = <Item>(item: z.ZodType<Item>) => z.array(item).default(() => []);
  const table = <Item>(item: z.ZodType<Item>) => record(item).default(() => ({}));
  const shown = { description: text.optional(), icon: unread };

  const rule = object({ key, condition, message: text.optional() });
  const action = object({ key, delay: number.default(1), repeat: number.default(1), action: text });
  const outcome = object({ key, condition: condition.optional(), abilities: list(id), actions: list(action) });
  const binding = object({
    resource: id,
    initial: number.optional(),
    quantum: z.number().positive().default(1),
    commit: choice(["replace", "discard"]).default("replace"),
    display: z.boolean().default(true),
    name: text.optional(),
  });
  const preset = object({ name: text, ...shown, selections: table(z.int().min(0)) });

  return {
    resource: object({
      default_value: number,
      min: number.default(0),
      max: number,
      icon: unread,
      particle_color: unread,
      bars: unread,
    }),
    ability: anyObject,
    plan: object({
      title: text.optional(),
      ...shown,
      activation: unread,
      ui: unread,
      inputs: table(number),
      resources: z.array(binding),
      groups: z.array(reference),
      presets: list(preset),
      completion_rules: list(rule),
      outcomes: list(outcome),
    }),
    group: object({
      title: text,
      ...shown,
      mode: choice(["single", "multiple"]).optional(),
      count_mode: choice(["distinct", "total"]).default("distinct"),
      min_count: number.default(0),
      max_count: number.optional(),
      visible_condition: condition.optional(),
      options: z.array(reference),
    }),
    option: object({
      name: text,
      ...shown,
      hard_max: z.int().min(1).max(MAX_QUANTITY).default(1),
      min_count: number.default(1),
      max_count: number.optional(),
      visible_condition: condition.optional(),
      enabled_condition: condition.optional(),
      validation_rules: list(rule),
      resource_changes: table(number),
      outcomes: list(outcome),
    }),
    tag: object({
      replace: z.boolean().optional(),
      values: z.array(z.union([reference, object({ id: reference, required: z.boolean().default(true) })])),
      remove: list(reference),
    }),
  };
}

export type PackSchemas = ReturnType<typeof packSchemas>;
export type ResourceDefinition = z.output<PackSchemas["resource"]>;
export type PlanDefinition = z.output<PackSchemas["plan"]>;
export type GroupDefinition = z.output<PackSchemas["group"]>;
export type OptionDefinition = z.output<PackSchemas["option"]>;
export type TagDefinition = z.output<PackSchemas["tag"]>;
export type Binding = PlanDefinition["resources"][number];
export type Rule = PlanDefinition["completion_rules"][number];
export type Outcome = PlanDefinition["outcomes"][number];

/** A pack that has passed every check, as plain JSON: definitions by full ID, with defaults filled in and tags expanded. */
export interface CheckedPack {
  readonly formatVersion: number;
  readonly resources: Readonly<Record<string, ResourceDefinition>>;
  readonly plans: Readonly<Record<string, PlanDefinition>>;
  readonly groups: Readonly<Record<string, GroupDefinition>>;
  readonly options: Readonly<Record<string, OptionDefinition>>;
}
