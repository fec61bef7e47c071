import { showValue } from "@dice/formula/host";
import { defineForm, type EffectOf } from "../../model/forms";
import { emptyAlbum, fillStock } from "../../state/stocks";

export const refillForm = /* @__PURE__ */ defineForm({
  fields: ({ name }) => ({ diceSetId: name }),
  check({ diceSetId }, site) {
    const set = site.diceSet(diceSetId, "diceSetId");
    if (set && set.stockAt < 0 && set.albumAt < 0)
      site.problem("no-stock", `${showValue(diceSetId)} has no stock and collects nothing.`, "diceSetId");
  },
});

export const refill: EffectOf<typeof refillForm> = {
  type: "refill",
  reads: [],
  compile({ diceSetId }, site) {
    const set = site.diceSet(diceSetId, "diceSetId");
    return ({ position }) => {
      if (set === undefined) return;
      fillStock(set, position.slots, position.marks);
      emptyAlbum(set, position.slots, position.marks);
    };
  },
};
