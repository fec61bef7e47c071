import { defineEffect } from "../../model/extensions";

export const grantReward = defineEffect({
  type: "grant_reward",
  reads: [],
  fields: ({ z, name, number }) => ({
    resource: name.optional(),
    amount: number.optional(),
    reason: z.string().optional(),
  }),
  compile({ resource, amount }, site) {
    const paid = site.resource(resource ?? site.config.defaultReward.resource);
    if (amount === undefined) {
      site.runs("defaultReward");
      return (roll) => roll.grantDefault(paid);
    }
    const term = site.number(amount, "amount");
    return (roll) => roll.grant(paid, roll.read(term));
  },
});
