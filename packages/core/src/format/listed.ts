import { joinPath, type PathKey } from "@dice/formula/host";
import type { DiceSetConfig, FaceConfig, GameConfig, RuleConfig } from "./schema";

/** A die's faces as the config lists them, and the keys that lead from its set to that list. */
export interface ListedDie {
  readonly faces: readonly FaceConfig[];
  readonly keys: readonly PathKey[];
}

function fullFace(face: string | FaceConfig): FaceConfig {
  return typeof face === "string" ? { key: face, weight: 1 } : face;
}

/** Each of a set's `dice`, or the one die that its `faces` describe. */
export function listedDice({ dice, faces = [] }: DiceSetConfig): ListedDie[] {
  if (!dice) return [{ faces: faces.map(fullFace), keys: ["faces"] }];
  return dice.map((listed, index) => ({ faces: listed.map(fullFace), keys: ["dice", index] }));
}

/** Every rule of a config with its path: the first step's, and then each phase's. */
export function listedRules({ rules, phases }: GameConfig): { config: RuleConfig; path: string }[] {
  const at = (list: readonly RuleConfig[], ...keys: PathKey[]): { config: RuleConfig; path: string }[] =>
    list.map((config, index) => ({ config, path: joinPath("", ...keys, "rules", index) }));
  return at(rules).concat(phases.flatMap((phase, index) => at(phase.rules ?? [], "phases", index)));
}
