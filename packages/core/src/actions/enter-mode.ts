import { defineAction } from "../extensions/definitions";

export const enterMode = defineAction({
  type: "enter_mode",
  reads: [],
  fields: ({ z, name }) => ({ targetKey: name, modeKey: name.optional(), reason: z.string().optional() }),
  compile({ targetKey, modeKey }, site) {
    site.checkTarget(targetKey, modeKey);
    return (roll) => roll.enterMode(targetKey, modeKey);
  },
});
