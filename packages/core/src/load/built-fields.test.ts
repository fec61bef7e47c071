import { expect, it } from "vitest";
import { action, matcher, problemsOf, rule, viaJson } from "../../test/games";
import { configOf } from "../../test/rounds";
import { buildGame, loadGame } from "../index";

const fields = ({ z, object, number }) => ({
  tenths: z.number().transform((tenths) => tenths / 10),
  words: z.string().transform((text) => text.split(" ")),
  inner: object({ doubled: z.array(z.number().overwrite((value) => value * 2)) }),
  plain: object({ most: z.int().max(5), amount: number }),
  off: z.int().min(1).default(0),
});
const given = { tenths: 30, words: "a b", inner: { doubled: [1] }, plain: { most: 5, amount: "1 + 1" } };
const extensions = {
  matchers: [{ type: "Mine", fields, compile: () => () => true }],
  actions: [{ type: "mine", fields, compile: () => () => {} }],
};
const config = configOf({ rules: [rule("only", matcher("Mine", given), [action("mine", given)])] });

it("a built game's fields do not go through an extension's transforms again", () => {
  const built = buildGame(loadGame(config, extensions));
  expect(built.config.rules[0].matcher).toMatchObject({
    tenths: 3,
    words: ["a", "b"],
    inner: { doubled: [2] },
    off: 0,
  });
  expect(buildGame(loadGame(built, extensions))).toEqual(built);
});

it("its other fields are checked again", () => {
  const built = viaJson(buildGame(loadGame(config, extensions)));
  built.config.rules[0].matcher.plain.most = 6;
  built.config.rules[0].actions[0].params.off = -1;
  expect(problemsOf(built, extensions)).toEqual([
    "bad-value rules[0].matcher.plain.most",
    "bad-value rules[0].actions[0].params.off",
  ]);
});
