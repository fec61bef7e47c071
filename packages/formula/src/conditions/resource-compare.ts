import { type ConditionOf, defineFields } from "../definitions/formula-type";
import { readTerm } from "../language/term";

export const resourceCompareFields = /* @__PURE__ */ defineFields(({ z, number }) => ({
  resource: z.string().min(1),
  min: number,
}));

export const resourceCompare: ConditionOf<typeof resourceCompareFields> = {
  type: "saturn:resource_compare",
  draws: false,
  compile({ resource, min }, site) {
    site.scope.uses("stored", site.path);
    const least = site.number(min, "min");
    return (env) => {
      const stored =
        env.stored?.(resource) ?? site.fail("missing-resource", `No stored value of ${resource} was given.`);
      return stored >= readTerm(least, env);
    };
  },
};
