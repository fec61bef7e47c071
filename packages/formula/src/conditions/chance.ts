import { chanceTable, weightedChoice } from "@dice/random";
import { bindTable } from "../definitions/bind-table";
import { type ConditionOf, defineFields } from "../definitions/formula-type";
import { joinPath } from "../problems/path";

export const chanceFields = /* @__PURE__ */ defineFields(({ number }) => ({ chance: number }));

export const chance: ConditionOf<typeof chanceFields> = {
  type: "saturn:chance",
  compile({ chance }, site) {
    if (typeof chance === "number" && (chance < 0 || chance > 1)) {
      const message = `A chance must be from 0 to 1, not ${chance}.`;
      site.scope.report({ code: "bad-bounds", path: joinPath(site.path, "chance"), message });
    }
    const table = bindTable(
      [site.number(chance, "chance")],
      ([p = 0]) => chanceTable(p),
      site,
      () => ["chance"],
    );
    return (env) => weightedChoice(table(env), env.random) === 0;
  },
};
