import { expect, it } from "vitest";
import { scriptedRandom } from "./index";

it("gives its numbers in order, whatever becomes of the list, and then runs out", () => {
  const draws = [5, 0];
  const random = scriptedRandom(draws);
  draws[0] = 1;
  expect([random.int(6), random.remaining(), random.int(1), random.remaining()]).toEqual([5, 1, 0, 0]);
  expect(() => random.int(6)).toThrow(/ran out: draw 3/);
});

it.each([6, -1, 0.5, Number.NaN, "1", null])("refuses %s as a number below 6", (draw) => {
  expect(() => scriptedRandom([draw]).int(6)).toThrow(/from 0 to 5/);
});
