import type { Envelope, Sender } from "./envelope";
import { defaultProfile, type WireProfile } from "./profile";
import { isRecord } from "./shape";

/** The words that begin a frame meant for the connection and not for any route. */
export const CONTROL = { greeting: "@toconcon", heartbeat: "@serverheartbeat" } as const;

/** Why a frame is invalid. */
export type FrameFault = "binary" | "oversized" | "bad_outer_layer" | "bad_inner_layer" | "not_an_envelope";

/** What a frame turned out to be. */
export type DecodedFrame =
  | { readonly kind: "envelope"; readonly envelope: Envelope }
  | { readonly kind: "control"; readonly control: keyof typeof CONTROL | "heartbeat_reply" }
  | { readonly kind: "invalid"; readonly code: FrameFault; readonly message: string };

const AT_SIGN = 64;

function controlIn(text: string): DecodedFrame | undefined {
  if (text.charCodeAt(0) !== AT_SIGN) return undefined;
  if (text.startsWith(CONTROL.heartbeat)) return { kind: "control", control: "heartbeat" };
  return text.startsWith(CONTROL.greeting) ? { kind: "control", control: "greeting" } : undefined;
}

function isEnvelope(value: unknown): value is Envelope {
  return isRecord(value) && typeof value.route === "string" && typeof value.rpc === "string";
}

function invalid(code: FrameFault, message: string): DecodedFrame {
  return { kind: "invalid", code, message };
}

function tooLong(frame: string, profile: WireProfile): string {
  return `The frame has ${frame.length} characters; the limit is ${profile.maxFrameLength}.`;
}

/**
 * Takes both layers off a frame. Never throws, and never quotes the frame, which may hold credentials.
 * A control word counts with or without the outer layer.
 */
export function decodeFrame(
  frame: unknown,
  profile: WireProfile = defaultProfile,
  sender: Sender = "server",
): DecodedFrame {
  if (typeof frame !== "string") return invalid("binary", "The frame is not text.");
  if (frame.length > profile.maxFrameLength) return invalid("oversized", tooLong(frame, profile));
  if (sender === "client" && frame === profile.heartbeatReply) return { kind: "control", control: "heartbeat_reply" };
  let inner: string | undefined;
  try {
    const bare = controlIn(frame);
    if (bare) return bare;
    inner = profile.unwrap(frame, sender);
    const wrapped = controlIn(inner);
    if (wrapped) return wrapped;
    const envelope = profile.fromWire(JSON.parse(inner), sender);
    if (isEnvelope(envelope)) return { kind: "envelope", envelope };
    return invalid("not_an_envelope", 'The inner layer lacks a "route" or "rpc" text.');
  } catch {
    return inner === undefined
      ? invalid("bad_outer_layer", `The outer layer does not fit the "${profile.name}" profile.`)
      : invalid("bad_inner_layer", `The inner layer is not JSON that fits the "${profile.name}" profile.`);
  }
}

/** Writes an envelope as a frame. Throws if JSON cannot hold it, or if the other end would drop it as oversized. */
export function encodeFrame(
  envelope: Envelope,
  profile: WireProfile = defaultProfile,
  sender: Sender = "client",
): string {
  const frame = profile.wrap(JSON.stringify(profile.toWire(envelope, sender)), sender);
  if (frame.length > profile.maxFrameLength) throw new RangeError(tooLong(frame, profile));
  return frame;
}

/** Writes a server's greeting or heartbeat. */
export function encodeControl(control: keyof typeof CONTROL, profile: WireProfile = defaultProfile): string {
  return profile.wrap(CONTROL[control], "server");
}

/** An envelope's route and rpc for a log line: quoted and cut short, since the other end chose them. */
export function labelOf({ route, rpc }: Pick<Envelope, "route" | "rpc">): string {
  return JSON.stringify(`${route.slice(0, 40)}/${rpc.slice(0, 40)}`);
}
