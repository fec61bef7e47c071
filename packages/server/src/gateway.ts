import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "@dice/formula/runtime";
import { decodeFrame, encodeControl, encodeFrame, labelOf, type WireProfile } from "@dice/protocol";
import type { RawData, WebSocket } from "ws";
import type { ServerLog, ServerLogEntry } from "./log";
import { createVisitor, type Platform } from "./platform/visitor";
import { rateLimit } from "./rate-limit";
import { serialQueue } from "./serial-queue";

/** How sockets are served. */
export interface Gateway {
  readonly platform: Platform;
  readonly profile: WireProfile;
  readonly heartbeatMs: number;
  readonly framesPerSecond: number;
  readonly log: ServerLog;
}

/** A client that leaves this many heartbeats' pings unanswered is gone. */
const MISSED_PINGS = 3;
/** A client this far behind is not reading. It will catch up from `deskinfo` when it reconnects. */
const MAX_BACKLOG_BYTES = 8 << 20;
/** With this many frames waiting, the socket is not read, so a flood backs up on its sender. */
const MAX_WAITING = 8;

/** Serves one socket until it closes. Nothing that comes from it can disturb another. */
export function serveSocket(socket: WebSocket, serial: number, gateway: Gateway): void {
  const { platform, profile, heartbeatMs, framesPerSecond, log } = gateway;
  const note = (code: ServerLogEntry["code"], message: string) =>
    log({ code, message: `Socket ${serial}: ${message}` });

  function write(encode: () => string): void {
    try {
      if (socket.bufferedAmount > MAX_BACKLOG_BYTES) throw new Error("The client is not reading.");
      if (socket.readyState === socket.OPEN) socket.send(encode());
    } catch (error) {
      note("socket_failed", messageOf(error));
      socket.terminate();
    }
  }

  const visitor = createVisitor(
    { serial, send: (envelope) => write(() => encodeFrame(envelope, profile, "server")), close: () => socket.close() },
    platform,
  );

  let unanswered = 0;
  const heartbeat = setInterval(() => {
    if (unanswered++ >= MISSED_PINGS) return socket.terminate();
    socket.ping();
    write(() => encodeControl("heartbeat", profile));
  }, heartbeatMs);
  socket.on("pong", () => {
    unanswered = 0;
  });

  const [enqueue, delay] = [serialQueue(), rateLimit(framesPerSecond)];
  let waiting = 0;
  let warned = false;

  async function read(bytes: RawData, isBinary: boolean): Promise<void> {
    if (socket.readyState !== socket.OPEN) return;
    const wait = delay();
    if (wait > 0) {
      if (!warned) note("rate_limited", `It sends more than ${framesPerSecond} frames a second, and is slowed.`);
      warned = true;
      await sleep(wait);
    }
    const decoded = decodeFrame(isBinary ? bytes : bytes.toString(), profile, "client");
    if (decoded.kind === "invalid") note("invalid_frame", decoded.message);
    if (decoded.kind !== "envelope") return;
    try {
      const reason = await visitor.receive(decoded.envelope);
      if (reason && socket.readyState === socket.OPEN)
        note("dropped", `${labelOf(decoded.envelope)} was dropped: ${reason}.`);
    } catch (error) {
      note("handler_failed", `${labelOf(decoded.envelope)} failed: ${messageOf(error)}`);
      socket.close(); // No answer is coming. A client that reconnects asks again, which is safe.
    }
  }

  socket.on("message", async (bytes, isBinary) => {
    if (++waiting === MAX_WAITING) socket.pause();
    await enqueue(() => read(bytes, isBinary));
    if (--waiting === 0) socket.resume();
  });
  socket.on("error", (error) => note("socket_failed", error.message));
  socket.on("close", () => {
    clearInterval(heartbeat);
    visitor.disconnected();
  });
  write(() => encodeControl("greeting", profile));
}
