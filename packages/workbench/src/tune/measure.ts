import { AnalysisError, type Odds } from "@dice/analysis";
import { unknownName } from "@dice/formula/runtime";
import { luckyChance } from "../figures/lucky-chance";

/** A figure of the odds that can be aimed at. */
export interface Measure {
  /** Its full name, such as `result:rocket`. */
  readonly name: string;
  readonly unit: "chance" | "return" | "amount";
  /** Undefined where it has no value: a free roll has no return. */
  of(odds: Odds): number | undefined;
}

function measuresOf(odds: Odds): Measure[] {
  const chances = (["rule", "result", "mode", "outcome"] as const).flatMap((kind) =>
    Object.keys(odds[`${kind}s`]).map(
      (key): Measure => ({ name: `${kind}:${key}`, unit: "chance", of: (now) => now[`${kind}s`][key]?.probability }),
    ),
  );
  const pay = Object.keys(odds.rewards).flatMap((key): Measure[] => [
    { name: `mean:${key}`, unit: "amount", of: ({ rewards }) => rewards[key]?.mean ?? 0 },
    { name: `hitRate:${key}`, unit: "chance", of: ({ rewards }) => rewards[key]?.hitRate ?? 0 },
  ]);
  return [
    { name: "rtp", unit: "return", of: ({ rtp }) => rtp?.value },
    { name: "lucky", unit: "chance", of: luckyChance },
    ...chances,
    ...pay,
  ];
}

/** The measure of this name. A rule, result or mode needs its prefix only if another shares its key. */
export function measureNamed(name: string, odds: Odds): Measure {
  const all = measuresOf(odds);
  // `rules.x` is how `dice odds --json` and rule tests spell it.
  const full = name.replace(/^(rule|result|mode|outcome)s?[.:]/, "$1:").replace(/^rtp$/i, "rtp");
  const bare = all.filter((measure) => ["rule", "result", "mode"].some((kind) => measure.name === `${kind}:${name}`));
  const [found, other] = all.some((measure) => measure.name === full)
    ? all.filter((measure) => measure.name === full)
    : bare;
  if (found && !other) return found;
  const known = all.map((measure) =>
    name.includes(":") ? measure.name : measure.name.replace(/^(rule|result|mode):/, ""),
  );
  throw new AnalysisError(
    "bad-option",
    found && other
      ? `Say which you mean: ${found.name} or ${other.name}.`
      : unknownName("target", name, known, "").message,
  );
}
