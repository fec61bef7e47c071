import { describeSpec } from "@dice/formula/host";
import { defineForm, type MatcherOf } from "../../model/forms";

export const conditionForm = /* @__PURE__ */ defineForm({
  fields: (kit) => ({ condition: kit.condition }),
  describe: (spec) => describeSpec(spec.condition),
});

export const condition: MatcherOf<typeof conditionForm> = {
  type: "Condition",
  reads: [],
  neverThrows: true,
  compile: (spec, site) => site.condition(spec.condition, "condition"),
};
