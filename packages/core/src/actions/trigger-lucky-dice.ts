import { defineAction } from "../extensions/definitions";

export const triggerLuckyDice = defineAction({
  type: "trigger_lucky_dice",
  reads: [],
  fields: ({ z }) => ({ reason: z.string().optional() }),
  compile: () => (roll) => roll.triggerLuckyDice(),
});
