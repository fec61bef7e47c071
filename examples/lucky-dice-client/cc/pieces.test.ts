import { expect, test, vi } from "vitest";
import { grid } from "./pieces";

vi.mock("cc", () => import("../../../packages/cocos-adapter/test/fake-cc"));

test.each([0, 1, 3, 6, 7, 20, 100])("%i pieces stay inside their area and apart", (count) => {
  const boxes = grid(count, [0, 40, 880, 160]);
  const outside = ([x, y, side]) => Math.abs(x) + side / 2 > 440 || Math.abs(y) + side / 2 > 80;
  const overlap = (a, b) => a !== b && Math.abs(a[0] - b[0]) < a[2] && Math.abs(a[1] - b[1]) < a[2];
  expect(boxes).toHaveLength(count);
  expect(boxes.filter((box) => outside(box) || boxes.some((other) => overlap(box, other)))).toEqual([]);
});
