import { join } from "node:path";
import { defaultProfile } from "@dice/protocol";
import { expect, onTestFinished, test } from "vitest";
import { newFolder } from "../../../host/test/databases";
import { rawClient, until } from "../../../server/test/harness";
import { example, sink } from "../../test/dice";
import { runCli } from "../run-cli";

function serve(...args) {
  const [stdout, stderr, interrupt] = [sink(), sink(), new AbortController()];
  const stop = () => interrupt.abort();
  onTestFinished(stop);
  const argv = ["serve", example("lucky-dice.json"), "--port", "0", "--db", ":memory:", ...args];
  return { out: stdout.text, err: stderr.text, stop, exit: runCli(argv, { stdout, stderr, signal: interrupt.signal }) };
}

test("serves a game under the options' house rules until it is interrupted", async () => {
  const run = serve(
    "--json",
    "--balance",
    "70",
    "--multipliers",
    "1,3",
    "--level",
    "9",
    "--client",
    example("../lucky-dice-client/web"),
  );
  const { url, pageUrl } = JSON.parse(await until(() => run.out()));
  expect(url).toMatch(/^ws:\/\/127\.0\.0\.1:/);
  expect(await (await fetch(pageUrl)).text()).toContain("<!doctype html>");
  const ann = await rawClient({ url, profile: defaultProfile }, "Ann");
  await ann.startAlone();
  ann.socket.send("{");
  const { standing } = await ann.play("roll", { requestId: 1, multiplier: 2 });
  expect(standing).toMatchObject({ balances: { coins: 70 }, level: 9, stakes: [{ multiplier: 1 }, { multiplier: 3 }] });
  expect(run.err()).toContain("invalid_frame");
  run.stop();
  expect(await run.exit).toBe(0);
});

test("says where players are kept, and explains a port in use", async () => {
  const first = serve();
  await until(() => first.out().includes("in memory"));
  const second = serve("--port", /:(\d+)\n/.exec(first.out())[1]);
  expect([await second.exit, second.err()]).toEqual([2, expect.stringContaining("is in use")]);
});

test("keeps players in its database", async () => {
  const args = ["--json", "--db", join(newFolder(), "players.db")];
  async function visit(requestId) {
    const run = serve(...args);
    const ann = await rawClient({ ...JSON.parse(await until(() => run.out())), profile: defaultProfile }, "Ann");
    await ann.startAlone();
    const { standing } = await ann.play("roll", { requestId, multiplier: 1 });
    run.stop();
    await run.exit;
    return { before: ann.heard.find(({ rpc }) => rpc === "battle_start").data.deskinfo, after: standing };
  }
  const [first, second] = [await visit(1), await visit(2)];
  expect([first.after.lastRequestId, second.before.standing]).toEqual([1, first.after]);
});

test.each([
  [["--client", "no/such/folder"], "no client folder"],
  [["--db", "mysql://127.0.0.1/x"], "not a mysql://"],
  [["--seats", "101"], "seats must be"],
  [["--multiplier", "2", "--multipliers", "1"], "not both"],
])("%j is wrong usage", async (args, message) => {
  const run = serve(...args);
  expect([await run.exit, run.err()]).toEqual([2, expect.stringContaining(message)]);
});
