import { expect, test } from "vitest";
import { inRepo } from "../../../files/test/disk";
import { dice, example, folder } from "../../test/dice";

test("a case whose expectation has lost a space is an error, and no pass", async () => {
  const { code, err } = await dice("test", inRepo("packages/files/fixtures/typed/nospace.cases.yaml"));
  expect(code).toBe(1);
  expect(err).toMatch(/:3:\d+: .*Put a space after the colon: "cost: 999"/);
});

test("a case file in JSON may not hide a field behind null, but may hold a state's", async () => {
  const run = (fields) => {
    const cases = [{ faces: [2, 3], expect: { outcome: "reward" }, ...fields }];
    return dice("test", folder({ "a.json": JSON.stringify({ game: example("lucky-dice.json"), cases }) })("a.json"));
  };
  expect(await run({ state: { pendingMode: null } })).toMatchObject({ code: 0 });
  expect(await run({ expect: { outcome: "reward", cots: null } })).toMatchObject({
    code: 1,
    err: expect.stringContaining('Did you mean "cost"?'),
  });
  expect(await run({ expect: { rewards: { coins: null } } })).toMatchObject({
    code: 1,
    err: expect.stringContaining('"coins" has no value'),
  });
});
