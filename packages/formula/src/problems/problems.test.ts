import fc from "fast-check";
import { expect, it } from "vitest";
import { joinPath, nearestName, parsePath } from "../index";

it("reads back every path that it writes", () => {
  expect(joinPath("rules", 0, "params", "my:coins")).toBe('rules[0].params["my:coins"]');
  const keys = fc.array(fc.oneof(fc.nat(), fc.string(), fc.string({ unit: "binary" })));
  fc.assert(
    fc.property(keys, (steps) => void expect(parsePath(joinPath("", ...steps))).toEqual(steps)),
    { seed: 1 },
  );
});

it.each([
  ["priorty", "priority"],
  ["wieght", "weight"],
  ["WEIGHT", "weight"],
  ["weights", "weight"],
  ["colour", undefined],
  ["x", undefined],
])("suggests for %s: %s", (typed, meant) => {
  expect(nearestName(typed, ["ruleId", "priority", "weight"])).toBe(meant);
});
