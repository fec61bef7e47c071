import { defineForm, type EffectOf } from "../../model/forms";
import { compileSeat } from "../seat-at";

export const passTurnForm = /* @__PURE__ */ defineForm({
  fields: ({ number }) => ({ to: number.optional().describe("The seat. Default: the next, round the table.") }),
  check(_, site) {
    if (!site.seats) site.problem("bad-value", 'Only a match has turns. Give the game "seats", such as seats: 2..4.');
  },
});

export const passTurn: EffectOf<typeof passTurnForm> = {
  type: "pass_turn",
  reads: [],
  compile({ to }, site) {
    const named = to === undefined ? undefined : compileSeat(to, "to", site);
    site.summary.turn = named ? "named" : "next";
    return (play) => {
      play.step.passesTo = named?.(play) ?? (play.seat % play.seatCount) + 1;
    };
  },
};
