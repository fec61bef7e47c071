import { type Game, RollError } from "@dice/core/runtime";
import { isRecord, parsePath, unknownName } from "@dice/formula/host";
import { AnalysisError } from "../analysis-error";
import { formatFraction } from "../odds/fraction";
import { exactOdds, type OddsOptions } from "../odds/odds";
import type { OddsCase } from "./suite";
import type { Verdict } from "./verdict";

/** Gives the odds for some options; a suite passes one that remembers them. */
export type OddsSource = (options: OddsOptions) => object;

/** What long-run odds are right to, relatively. */
const PRECISION = 1e-9;

function numberOf(written: number | string): number {
  if (typeof written === "number") return written;
  const [top = 0, bottom = 1] = written.replace("%", "/100").split("/").map(Number);
  return top / bottom;
}

/** A figure by its path in the odds. One that ends at a chance, a resource or the RTP means its main number. */
function figureOf(
  source: OddsSource,
  { figure, request, secondsPerRoll }: OddsCase,
): { value: number; exact?: string } {
  const keys = (parsePath(figure) ?? [figure]).map(String);
  const wait = keys[0] === "wait" ? keys.splice(1, 1)[0] : undefined;
  let node: unknown = source({ request, secondsPerRoll, wait });
  for (const key of keys) {
    const known = isRecord(node) ? Object.keys(node) : [];
    if (!isRecord(node) || !known.includes(key))
      throw new AnalysisError("bad-option", `In ${figure}: ${unknownName("name", key, known, "").message}`);
    node = node[key];
  }
  const value = isRecord(node)
    ? ["probability", "value", "mean"].map((field) => node[field]).find((found) => found !== undefined)
    : node;
  if (value === null && wait !== undefined) return { value: Number.POSITIVE_INFINITY };
  if (typeof value !== "number")
    throw new AnalysisError("bad-option", `${figure} is not a number in this game's odds.`);
  return { value, exact: isRecord(node) && typeof node.exact === "string" ? node.exact : undefined };
}

function boundText({ min, max, equals }: OddsCase): string {
  const range =
    min !== undefined && max !== undefined
      ? `between ${min} and ${max}`
      : min !== undefined
        ? `at least ${min}`
        : max !== undefined
          ? `at most ${max}`
          : "";
  return [equals === undefined ? "" : `exactly ${equals}`, range].filter(Boolean).join(" and ");
}

function holds({ min, max, equals }: OddsCase, value: number, exact: string | undefined): boolean {
  const slack = (bound: number): number => Math.abs(bound) * (exact ? 1e-15 : PRECISION);
  const isAtLeast = (bound: number): boolean => value >= bound - slack(bound);
  const isAtMost = (bound: number): boolean => value <= bound + slack(bound);
  if ((min !== undefined && !isAtLeast(numberOf(min))) || (max !== undefined && !isAtMost(numberOf(max)))) return false;
  if (equals === undefined) return true;
  const [, n, d] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(String(equals)) ?? [];
  if (exact && n && d) return formatFraction({ n: BigInt(n), d: BigInt(d) }) === exact;
  return isAtLeast(numberOf(equals)) && isAtMost(numberOf(equals));
}

/** Checks one bound against the exact odds. If they cannot be worked out, it does not pass. */
export function runOddsCase(
  game: Game,
  bound: OddsCase,
  source: OddsSource = (options) => exactOdds(game, options),
): Verdict {
  const verdict = {
    name: bound.name ?? `${bound.figure} is ${boundText(bound)}`,
    mismatches: [],
    reasons: [],
    ruleIds: [],
  };
  try {
    const { value, exact } = figureOf(source, bound);
    if (holds(bound, value, exact)) return { ...verdict, passed: true };
    const actual = Number.isFinite(value) ? (exact ? `${value} (${exact})` : value) : "unbounded";
    return { ...verdict, passed: false, mismatches: [{ field: bound.figure, expected: boundText(bound), actual }] };
  } catch (error) {
    if (!(error instanceof AnalysisError || error instanceof RollError)) throw error;
    return { ...verdict, passed: false, reasons: [error.message] };
  }
}
