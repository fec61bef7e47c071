import type { LogEntry } from "../core/log";
import type { Host, Socket } from "../net/host";
import { type ManualClock, manualClock } from "./manual-clock";

/** A socket whose other end is the test: call its handlers to play the server. */
export interface FakeSocket extends Socket {
  readonly url: string;
  closed: boolean;
  onopen: () => void;
  onmessage: (event: { data: unknown }) => void;
  onclose: () => void;
}

/** A host with no network and no real time. Retries wait their longest. */
export interface FakeHost extends Host {
  readonly clock: ManualClock;
  /** Every socket that the client has opened, oldest first. */
  readonly sockets: FakeSocket[];
  /** Every frame that it has sent on them. */
  readonly frames: string[];
  readonly logs: LogEntry[];
}

/** Makes a host for `createClient` in a test. */
export function fakeHost(): FakeHost {
  const sockets: FakeSocket[] = [];
  const frames: string[] = [];
  const logs: LogEntry[] = [];
  return {
    sockets,
    frames,
    logs,
    clock: manualClock(),
    random: { int: (bound) => bound - 1 },
    log: (entry) => void logs.push(entry),
    openSocket(url) {
      const socket: FakeSocket = {
        url,
        closed: false,
        onopen() {},
        onmessage() {},
        onerror() {},
        onclose() {},
        send: (frame) => void frames.push(frame),
        close() {
          socket.closed = true;
        },
      };
      sockets.push(socket);
      return socket;
    },
  };
}
