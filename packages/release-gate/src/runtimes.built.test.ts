import { describe, expect, test } from "vitest";
import { bothWays, sameAsNode } from "../test/same-as-node";
import { bareVm, quickJs } from "./engines";
import { buildProbe, firstMismatch } from "./probe";
import { faultNames } from "./probes/known-faults";

describe("the release build in a bare vm", () => {
  sameAsNode(bareVm);

  test("secureRandom refuses to work with no crypto", async () => {
    expect(await bareVm(`${await buildProbe("random")}\nbuilt.secureDraw()`)).toMatch(/^refused: /);
  });

  test.each(faultNames)("the gate catches %s", async (name) => {
    const [expected, actual] = await bothWays(bareVm, "known-faults", { name });
    expect(expected[0]).not.toMatch(/Error/);
    expect(firstMismatch(expected, actual)).not.toBeNull();
  });
});

describe("the release build in QuickJS", () => sameAsNode(quickJs, { ownMaths: true }));
