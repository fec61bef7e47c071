import { afterEach, expect, test, vi } from "vitest";
import { createClient } from "../client";
import { systemHost } from "./system-host";

afterEach(() => vi.unstubAllGlobals());

/** Logs in from a native build that holds ca.pem, or from a browser. Gives each socket's arguments, and the log. */
function connect(os, url, caFile) {
  if (os) vi.stubGlobal("__getOS", () => os);
  if (os) vi.stubGlobal("jsb", { fileUtils: { isFileExist: (path) => path === "ca.pem" } });
  const [opened, logs] = [[], []];
  class Socket {
    constructor(...args) {
      opened.push(args);
    }
    close() {}
  }
  const client = createClient({ ...systemHost(Socket, caFile), servers: [url], log: (entry) => logs.push(entry) });
  client.login({ account: "Ann", token: "t" });
  client.logout();
  return { opened, logs };
}

test.each([
  ["Windows", undefined],
  ["Linux", undefined],
  ["OpenHarmony", undefined],
  ["Windows", "absent.pem"],
])("native %s with the CA file %s opens no wss:// socket, and says why", (os, caFile) => {
  const { opened, logs } = connect(os, "WSS://a.invalid", caFile);
  expect(opened).toEqual([]);
  expect(logs).toEqual([{ code: "link_lost", message: expect.stringMatching(/^servers\[0\].*caFile/) }]);
});

test.each([
  ["Windows", "wss://a.invalid", [[], "ca.pem"]],
  ["Windows", "ws://a.invalid", []],
  ["Android", "wss://a.invalid", []],
  ["iOS", "wss://a.invalid", []],
  ["OS X", "wss://a.invalid", []],
  [undefined, "wss://a.invalid", []],
])("on %s, %s is opened with %j", (os, url, rest) => {
  expect(connect(os, url, "ca.pem").opened).toEqual([[url, ...rest]]);
});
