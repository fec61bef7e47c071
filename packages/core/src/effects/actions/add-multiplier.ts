import { defineEffect } from "../../model/extensions";

export const addMultiplier = defineEffect({
  type: "add_multiplier",
  reads: [],
  fields: ({ z, number }) => ({ amount: number.default(1), reason: z.string().optional() }),
  compile({ amount, reason }, site) {
    const term = site.number(amount, "amount");
    return (roll) => roll.addMultiplier(roll.read(term), reason);
  },
});
