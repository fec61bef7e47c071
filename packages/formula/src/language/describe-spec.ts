import { isRecord } from "../problems/problem";
import type { ConditionSpec, NumberSpec } from "./spec";

function describe(spec: unknown): string {
  if (Array.isArray(spec)) return joined(spec, " and ") || "always";
  if (!isRecord(spec)) return String(spec);
  switch (spec.type) {
    case "spb:compare":
      return `${describe(spec.left)} ${spec.operator} ${describe(spec.right)}`;
    case "saturn:and":
      return describe(spec.conditions);
    case "saturn:or":
      return joined(spec.conditions, " or ") || "never";
    case "saturn:not":
      return `not (${describe(spec.condition)})`;
    case "saturn:always":
      return "always";
    case "saturn:never":
      return "never";
    case "saturn:chance":
      return `a chance of ${describe(spec.chance)}`;
    case "saturn:constant":
      return describe(spec.value);
    case "saturn:sum":
      return joined(spec.summands, " + ") || "0";
    default: {
      const fields = Object.entries(spec).filter(([key]) => key !== "type");
      const shown = (value: unknown): string =>
        Array.isArray(value) ? `[${value.map(describe).join(", ")}]` : describe(value);
      return `${spec.type ?? ""}(${fields.map(([key, value]) => `${key}: ${shown(value)}`).join(", ")})`;
    }
  }
}

function joined(parts: unknown, separator: string): string {
  const texts = Array.isArray(parts) ? parts.map(describe) : [];
  return texts.map((text) => (texts.length > 1 && / (and|or) /.test(text) ? `(${text})` : text)).join(separator);
}

/** A checked provider or condition on one line, for people to read. */
export function describeSpec(spec: NumberSpec | ConditionSpec): string {
  return describe(spec);
}
