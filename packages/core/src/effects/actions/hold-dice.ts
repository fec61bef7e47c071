import { defineEffect } from "../../model/extensions";

export const holdDice = defineEffect({
  type: "hold_dice",
  reads: ["counts"],
  fields: ({ z, face }) => ({ faceKeys: z.array(face).min(1).optional() }),
  compile({ faceKeys }, site) {
    faceKeys?.forEach((key, index) => {
      site.checkFace(key, "faceKeys", index);
    });
    const wanted = faceKeys && new Set(faceKeys);
    return ({ position, selected }) => {
      const { dice, held } = position;
      position.held = dice.ranks.map(
        (rank, place) =>
          held[place] === true ||
          ((selected?.includes(place) ?? true) && (wanted?.has(dice.set.faces[rank]?.key ?? "") ?? true)),
      );
    };
  },
});
