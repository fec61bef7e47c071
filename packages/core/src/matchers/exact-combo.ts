import { showValue } from "@dice/formula/host";
import type { DiceSet } from "../dice/dice-set";
import { defineMatcher, type RollTest, type Site } from "../extensions/definitions";

/** A set of the right size that lacks the combo's faces is no excuse: the rule would still be off in silence. */
function checkLength(keys: readonly string[], site: Site): void {
  const hasFaces = ({ byKey }: DiceSet): boolean => keys.every((key) => byKey.has(key));
  if (site.diceSets.some((set) => set.dice.length === keys.length && hasFaces(set))) return;
  const holders = site.diceSets.filter(hasFaces);
  const sizes = new Set((holders.length > 0 ? holders : site.diceSets).map(({ dice }) => dice.length));
  if (sizes.has(keys.length)) return;
  const [combo, rolled] = [showValue(keys.join("_")), Array.from(sizes).join(" or ")];
  const faces = keys.length === 1 ? '1 face (faces are joined by "_")' : `${keys.length} faces`;
  site.problem("combo-length", `The combo ${combo} has ${faces}, but its dice sets roll ${rolled}.`, "comboKey");
}

export const exactCombo = defineMatcher({
  type: "ExactCombo",
  reads: ["counts"],
  fields: ({ z, face }) => ({ comboKey: face, useOrderedKey: z.boolean().default(false) }),
  describe: ({ comboKey, useOrderedKey }) =>
    `exactly ${comboKey.split("_").join(", ")}${useOrderedKey ? " in that order" : ""}`,
  compile({ comboKey, useOrderedKey }, site) {
    const keys = comboKey.split("_");
    const wanted = new Map<string, number>();
    for (const key of keys) wanted.set(key, (wanted.get(key) ?? 0) + 1);
    for (const key of wanted.keys()) site.checkFace(key, "comboKey");
    checkLength(keys, site);

    // Counts and not a sorted key, since two sets may give one face different numbers, and so different places.
    const counts = Array.from(wanted, ([key, count]) => ({ key, count }));
    const sameCounts: RollTest = (roll) => {
      const { diceCount, faceCounts } = roll.facts();
      return diceCount === keys.length && counts.every(({ key, count }) => faceCounts[key] === count);
    };
    if (!useOrderedKey) return sameCounts;
    site.reads("order");
    const sameOrder = site.pending((roll) => roll.facts().orderedKey === comboKey);
    return { narrow: (roll) => sameCounts(roll) && sameOrder };
  },
});
