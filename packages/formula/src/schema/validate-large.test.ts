import { expect, test } from "vitest";
import * as z from "zod";
import { validate } from "./validate";

test("a mistake that a million values repeat is found in a sample, and the rest are never parsed", () => {
  let parsed = 0;
  const text = z.custom((value) => ++parsed > 0 && typeof value === "string", "Expected text.");
  const { problems } = validate(z.array(text), new Array(1_000_000).fill(1));
  expect(problems[0]).toMatchObject({ path: "[0]", message: "Expected text." });
  expect(problems.at(-1).message).toContain("too many problems");
  expect(parsed).toBeLessThan(1000);
  expect(validate(z.array(text), new Array(300_000).fill("a")).value).toHaveLength(300_000);
});
