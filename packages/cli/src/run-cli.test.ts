import { Writable } from "node:stream";
import { expect, test } from "vitest";
import { dice, diceWith, example, folder } from "../test/dice";
import { COMMANDS } from "./command-table";
import { paint, table } from "./frame";
import { render } from "./frame/text";

test("with no arguments it lists every command", async () => {
  const { code, out } = await dice();
  expect(code).toBe(0);
  for (const name of Object.keys(COMMANDS)) expect(out).toMatch(new RegExp(`^  ${name} `, "m"));
});

test.each(Object.keys(COMMANDS))("dice %s --help has an example", async (name) => {
  const help = await dice(name, "--help");
  expect(help).toEqual({ code: 0, out: expect.stringMatching(new RegExp(`Examples?:\n.*dice ${name}`)), err: "" });
  expect(await dice("help", name)).toEqual(help);
});

test("an unknown command gets the nearest name", async () => {
  expect(await dice("rol")).toEqual({ code: 2, out: "", err: 'error: Unknown command "rol". Did you mean "roll"?\n' });
  expect((await dice("constructor")).code).toBe(2);
});

test("output that cannot be written is not a success", async () => {
  const full = Object.assign(new Error("ENOSPC: no space left on device, write"), { code: "ENOSPC", syscall: "write" });
  const stdout = new Writable({ write: (_chunk, _encoding, done) => done(full) });
  expect(await diceWith({ stdout }, "build", example("lucky-dice.json"))).toMatchObject({
    code: 2,
    err: expect.stringMatching(/no space/),
  });
});

test("--extensions adds types to a game and to its schema", async () => {
  const at = folder({
    "mine.mjs": 'export default { actions: [{ type: "gift", compile: () => (roll) => roll.grant("gems", 3) }] };',
    "g.yaml":
      "diceSets: [{ diceSetId: a, diceCount: 1, faces: [1] }]\nrules: [{ ruleId: r, matcher: { matcherType: AllNumbers }, actions: [{ actionType: gift }] }]",
  });
  expect((await dice("roll", at("g.yaml"))).err).toMatch(/Unknown action type "gift"/);
  expect((await dice("roll", at("g.yaml"), "--extensions", at("mine.mjs"))).out).toMatch(/Pays +3 gems/);
  expect((await dice("schema", "--extensions", at("mine.mjs"))).out).toContain('"gift"');
});

test.each([
  ["throw new Error('boom');", /failed to load: Error: boom\n$/],
  ["export const actions = [];", /default export must be an object/],
  ["export default { action: [] };", /Did you mean "actions"\?/],
  ["export default { actions: [null] };", /must be a list of definitions/],
])("the extensions module %j is refused", async (source, message) => {
  const run = await dice("schema", "--extensions", folder({ "mine.mjs": source })("mine.mjs"));
  expect(run).toEqual({ code: 1, out: "", err: expect.stringMatching(message) });
});

test("a table aligns painted, wide and unsafe text", () => {
  const text = table(
    [
      ["骰子", "1"],
      [paint.red("a\n"), "200"],
    ],
    { head: ["key", "n"], align: "lr" },
  );
  expect(render(text, false).split("\n")).toEqual(["key     n", "骰子    1", "a\\n   200"]);
});
