import { defineEffect } from "../../model/extensions";
import { mayBranch } from "../branch";

export const goTo = defineEffect({
  type: "go_to",
  reads: [],
  fields: ({ name }) => ({ phaseId: name }),
  compile({ phaseId }, site) {
    const phase = site.phase(phaseId, "phaseId");
    return (play) => {
      if (mayBranch(play)) play.step.goesTo = phase;
    };
  },
});
