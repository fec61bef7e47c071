import { defineForm, type EffectOf } from "../../model/forms";

export const grantRewardForm = /* @__PURE__ */ defineForm({
  fields: ({ z, name, number }) => ({
    resource: name.optional(),
    amount: number.optional(),
    reason: z.string().optional(),
  }),
});

export const grantReward: EffectOf<typeof grantRewardForm> = {
  type: "grant_reward",
  reads: [],
  compile({ resource, amount }, site) {
    const paid = site.resource(resource ?? site.config.defaultReward.resource);
    if (amount === undefined) {
      site.runs("defaultReward");
      return (roll) => roll.grantDefault(paid);
    }
    const term = site.number(amount, "amount");
    return (roll) => roll.grant(paid, roll.read(term));
  },
};
