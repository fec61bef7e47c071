import { replayCapture } from "@dice/cocos-adapter/testing";
import { decodeFrame } from "@dice/protocol";

/** Replays a capture. The lines are the verdict, the game's hooks, the frames sent, the log, and odd frames decoded. */
export function run({ capture, route, odd }: { capture: unknown; route: string; odd: string[] }): string[] {
  const hooks: unknown[] = [];
  const game = {
    route,
    onEnter: () => hooks.push(["onEnter"]),
    onExit: () => hooks.push(["onExit"]),
    onStart: (deskinfo: unknown) => hooks.push(["onStart", deskinfo]),
    onReconnect: (deskinfo: unknown) => hooks.push(["onReconnect", deskinfo]),
    onReceive: (rpc: string, data: unknown) => hooks.push(["onReceive", rpc, data]),
  };
  const { difference, frames, logs } = replayCapture(capture, { game });
  return [{ difference }, ...hooks, ...frames, ...logs, ...odd.map((frame) => decodeFrame(frame))].map((line) =>
    JSON.stringify(line),
  );
}
