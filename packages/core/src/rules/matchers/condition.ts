import { describeSpec } from "@dice/formula/host";
import { defineMatcher } from "../../model/extensions";

export const condition = defineMatcher({
  type: "Condition",
  reads: [],
  neverThrows: true,
  fields: (kit) => ({ condition: kit.condition }),
  describe: (spec) => describeSpec(spec.condition),
  compile: (spec, site) => site.condition(spec.condition, "condition"),
});
