import { showValue } from "@dice/formula/host";
import { defineEffect } from "../../model/extensions";
import { emptyAlbum, fillStock } from "../../state/stocks";

export const refill = defineEffect({
  type: "refill",
  reads: [],
  fields: ({ name }) => ({ diceSetId: name }),
  compile({ diceSetId }, site) {
    const set = site.diceSet(diceSetId, "diceSetId");
    if (set && set.stockAt < 0 && set.albumAt < 0)
      site.problem("no-stock", `${showValue(diceSetId)} has no stock and collects nothing.`, "diceSetId");
    return ({ position }) => {
      if (set === undefined) return;
      fillStock(set, position.slots, position.marks);
      emptyAlbum(set, position.slots, position.marks);
    };
  },
});
