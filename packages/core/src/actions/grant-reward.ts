import { interned } from "@dice/formula/host";
import { defineAction } from "../extensions/definitions";

export const grantReward = defineAction({
  type: "grant_reward",
  reads: [],
  fields: ({ z, name, number }) => ({
    resource: name.optional(),
    amount: number.optional(),
    reason: z.string().optional(),
  }),
  compile({ resource, amount }, site) {
    const paid = interned(resource ?? site.config.defaultReward.resource);
    if (amount === undefined) return (roll) => roll.grantDefault(paid);
    const term = site.number(amount, "amount");
    return (roll) => roll.grant(paid, roll.read(term));
  },
});
