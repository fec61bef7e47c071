import { defineEffect } from "../../model/extensions";

export const triggerLuckyDice = defineEffect({
  type: "trigger_lucky_dice",
  reads: [],
  fields: ({ z }) => ({ reason: z.string().optional() }),
  compile(_, site) {
    site.runs("prizes");
    return (roll) => roll.triggerLuckyDice();
  },
});
