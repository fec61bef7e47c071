import { isRecord, joinPath, type PathKey, type Problem } from "@dice/formula";
import { NOISE, WeightError, weightTable } from "@dice/random";
import type { GameConfig } from "../../format/schema";

/** A chance is kept to 15 decimals, which hold any above this to one part in 100,000. */
const LEAST_CHANCE = 5e-11;

const CHANCE_FIELDS: Readonly<Record<string, string>> = { "saturn:chance": "chance", "saturn:binomial": "p" };

function typedNumber(value: unknown): number {
  return typeof value === "number" || typeof value === "string" ? Number(value) : Number.NaN;
}

/** The results that are always in a new player's pool together must make one table. */
function checkPool({ luckyCandidates }: GameConfig, problems: Problem[]): void {
  const weights = luckyCandidates.map(({ weight, enabled, tutorial, minLevel, sourceFilter }) =>
    enabled && tutorial !== "only" && minLevel === 0 && sourceFilter.every((source) => source === "normal_roll")
      ? typedNumber(weight) || 0
      : 0,
  );
  try {
    weightTable(weights);
  } catch (error) {
    if (!(error instanceof WeightError)) throw error;
    problems.push({ code: "bad-weight", path: `luckyCandidates[${error.index}].weight`, message: error.message });
  }
}

/** A weight or a chance that is typed as a number must not play as 0, or as another, for being too small. */
export function checkFineChances(config: GameConfig, problems: Problem[]): void {
  const keys: PathKey[] = [];
  function refuse(field: string, message: string): void {
    problems.push({ code: "bad-weight", path: joinPath("", ...keys, field), message });
  }
  function visit(node: unknown, key: PathKey): void {
    if (typeof node !== "object" || node === null) return;
    keys.push(key);
    if (isRecord(node)) {
      const isWeighed =
        ["faces", "luckyCandidates", "distribution"].includes(String(keys.at(-2))) || keys.at(-3) === "dice";
      const weight = isWeighed ? typedNumber(node.weight) : 0;
      if (weight > 0 && weight <= NOISE)
        refuse("weight", `The weight ${weight} is too small to be drawn. Scale all the weights up.`);
      const field =
        typeof node.type === "string" && Object.hasOwn(CHANCE_FIELDS, node.type) && CHANCE_FIELDS[node.type];
      const chance = field ? typedNumber(node[field]) : 0;
      if (field && chance > 0 && chance < LEAST_CHANCE && Number(chance.toFixed(15)) !== chance)
        refuse(field, `The chance ${chance} is too fine to play exactly. A chance keeps 15 decimals.`);
      for (const field in node) visit(node[field], field);
    } else if (Array.isArray(node)) node.forEach(visit);
    keys.pop();
  }
  checkPool(config, problems);
  for (const [section, node] of Object.entries(config)) if (section !== "tables") visit(node, section);
}
