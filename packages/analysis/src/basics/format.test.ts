import { expect, test } from "vitest";
import { formatPercent } from "./format";

test.each([
  [0, "0%"],
  [1, "100%"],
  [1 / 36, "2.78%"],
  [1 / 7776, "0.0129%"],
  [1e-9, "0.0000001%"],
  [1e-40, "1.00e-38%"],
  [0.999999, "99.9999%"],
  [1.00001, "100.001%"],
])("%d is %s", (share, text) => expect(formatPercent(share)).toBe(text));
