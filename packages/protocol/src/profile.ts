import type { Envelope, Sender } from "./envelope";
import { isRecord } from "./shape";

/**
 * All that differs between one platform's servers and another's. Build yours on `defaultProfile`.
 * The functions that read may throw: the frame is then invalid.
 */
export interface WireProfile {
  /** Written into captures, so that one is never replayed against the wrong profile. */
  readonly name: string;
  /** Puts the outer layer around an envelope's JSON or a control word. */
  wrap(inner: string, sender: Sender): string;
  /** Takes the outer layer off. */
  unwrap(frame: string, sender: Sender): string;
  /** Turns an envelope into the value that is written as JSON: the wire's names and layout. */
  toWire(envelope: Envelope, sender: Sender): unknown;
  /** The reverse of `toWire`. The codec checks that what it gives is an envelope. */
  fromWire(value: unknown, sender: Sender): unknown;
  /** The whole frame with which a client answers `@serverheartbeat`, if the server wants one. */
  readonly heartbeatReply?: string;
  /** The longest frame, in UTF-16 code units. A longer one is neither parsed nor written. */
  readonly maxFrameLength: number;
  /** Matches the names of fields that a recording must leave out, wherever they stand. */
  readonly secretField: RegExp;
  /** Where `seat` is drawn for the player at `mySeat`. For each `mySeat`, no two seats may share a view. */
  seatToView(mySeat: number, seat: number, seatCount: number): number;
}

/** What `@dice/server` speaks: `{"data": "<the envelope's JSON>"}` both ways, and oneself at view 0. */
export const defaultProfile: WireProfile = Object.freeze<WireProfile>({
  name: "default",
  wrap: (inner) => JSON.stringify({ data: inner }),
  unwrap(frame) {
    const outer: unknown = JSON.parse(frame);
    if (isRecord(outer) && typeof outer.data === "string") return outer.data;
    throw new TypeError('The outer layer has no "data" text.');
  },
  toWire: (envelope) => envelope,
  fromWire: (value) => value,
  maxFrameLength: 1 << 20,
  secretField: /(token|password|secret|session_?key|openid|unionid|ticket)$/i,
  seatToView: (mySeat, seat, seatCount) => (seat - mySeat + seatCount) % seatCount,
});
