import type { WireProfile } from "@dice/protocol";
import type { Happening } from "./capture";
import type { Socket } from "./host";
import { redactFrame } from "./redaction";

/** Where a tap reports. */
export interface Tape {
  note(happening: Happening): void;
  /** Notes something from outside, then lets the client react to it. */
  input(happening: Happening, react: () => void): void;
}

/** A socket that the tap can speak through. */
interface Relay {
  onopen: (() => void) | null;
  onmessage: ((event: { data: unknown }) => void) | null;
  onerror: (() => void) | null;
  onclose: (() => void) | null;
}

/** Stands between a socket and the client, and notes what passes until the client lets go. */
export function tapSocket(socket: Socket, profile: WireProfile, tape: Tape): Socket {
  let held = true;
  const input: Tape["input"] = (happening, react) => (held ? tape.input(happening, react) : react());
  const relay: Relay & Pick<Socket, "send" | "close"> = {
    onopen: null,
    onmessage: null,
    onerror: null,
    onclose: null,
    send(frame) {
      tape.note({ type: "out", frame: redactFrame(frame, profile, "client") });
      try {
        socket.send(frame);
      } catch (error) {
        tape.note({ type: "close" });
        throw error;
      }
    },
    close() {
      if (held) tape.note({ type: "drop" });
      held = false;
      socket.close();
    },
  };
  socket.onopen = () => input({ type: "open" }, () => relay.onopen?.());
  socket.onerror = () => input({ type: "close" }, () => relay.onerror?.());
  socket.onclose = () => input({ type: "close" }, () => relay.onclose?.());
  socket.onmessage = (event: { data: unknown }) =>
    input({ type: "in", frame: redactFrame(event.data, profile, "server") }, () => relay.onmessage?.(event));
  return relay;
}
