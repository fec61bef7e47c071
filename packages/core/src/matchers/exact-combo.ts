import { showValue } from "@dice/formula/runtime";
import { defineMatcher, type RollTest } from "../extensions/definitions";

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
    const sizes = site.diceSets.map(({ dice }) => dice.length);
    if (!sizes.includes(keys.length)) {
      const message = `The combo ${showValue(comboKey)} has ${keys.length} faces, but its dice sets roll ${sizes.join(" or ")}.`;
      site.problem("combo-length", message, "comboKey");
    }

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
