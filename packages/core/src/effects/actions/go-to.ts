import { defineForm, type EffectOf } from "../../model/forms";
import { mayBranch } from "../branch";

export const goToForm = /* @__PURE__ */ defineForm({
  fields: ({ name }) => ({ phaseId: name }),
});

export const goTo: EffectOf<typeof goToForm> = {
  type: "go_to",
  reads: [],
  compile({ phaseId }, site) {
    const phase = site.phase(phaseId, "phaseId");
    return (play) => {
      if (mayBranch(play)) play.step.goesTo = phase;
    };
  },
};
