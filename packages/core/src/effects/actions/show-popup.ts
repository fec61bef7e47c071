import { defineEffect } from "../../model/extensions";

export const showPopup = defineEffect({
  type: "show_popup",
  reads: [],
  fields: ({ name }) => ({ popupKey: name }),
  openFields: true,
  compile({ popupKey, ...params }) {
    // Each roll gets a copy of its own, so that a host which changes one cannot change the game.
    const json = JSON.stringify(params);
    return (roll) => roll.showPopup(popupKey, JSON.parse(json));
  },
});
