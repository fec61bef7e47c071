import { expect, test } from "vitest";
import { credentials, makeRig } from "../../test/rig";
import { replayCapture } from "../testing";

test("a server that promises answers is dropped when one is overdue, and not while the link is idle", () => {
  const rig = makeRig();
  rig.login({ answerMs: 4000 });
  void rig.client.listRooms();
  rig.push("agent", "list_rooms", { rooms: [] });
  rig.clock.advance(20_000);
  void rig.client.listRooms();
  rig.clock.advance(3999);
  expect(rig.client.app.value.link).toBe("online");
  rig.clock.advance(1);
  expect(rig.client.app.value.link).toBe("reconnecting");
  expect(replayCapture(rig.capture()).difference).toBeNull();
});

test("a reconnect names its session, a fresh login does not, and a notice is a dialog", () => {
  const dialogs = [];
  const rig = makeRig({ ui: { dialog: ({ text }) => dialogs.push(text) } });
  rig.login({ loginAt: 123 });
  rig.nextSocket();
  rig.admit({ loginAt: 123, notice: { code: "restarted", message: "Restarted." } });
  expect([rig.sent()[0].data, dialogs]).toEqual([{ ...credentials, loginAt: 123 }, ["Restarted."]]);
  rig.login();
  expect(rig.sent()[0].data).toEqual(credentials);
});
