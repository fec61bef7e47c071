import { defineEffect } from "../../model/extensions";

export const enterMode = defineEffect({
  type: "enter_mode",
  reads: [],
  fields: ({ z, name }) => ({ targetKey: name, modeKey: name.optional(), reason: z.string().optional() }),
  compile({ targetKey, modeKey }, site) {
    site.checkTarget(targetKey, modeKey);
    site.runs("prizes");
    return (roll) => roll.enterMode(targetKey, modeKey);
  },
});
