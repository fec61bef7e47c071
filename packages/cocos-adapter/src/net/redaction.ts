import { decodeFrame, encodeFrame, isRecord, RPC, type Sender, type WireProfile } from "@dice/protocol";

const REDACTED = "[redacted]";

/** A copy of JSON without the text under any field whose name matches. */
export function redact(value: unknown, secretField: RegExp, secret = false): unknown {
  if (typeof value === "string") return secret ? REDACTED : value;
  if (Array.isArray(value)) return value.map((item) => redact(item, secretField, secret));
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, field]) => [
      key,
      redact(field, secretField, secret || key.search(secretField) >= 0),
    ]),
  );
}

/** Whatever a login sends is a credential, under any name and of any type. Only its layout is kept. */
export function redactLogin(value: unknown): unknown {
  if (typeof value === "number") return 0;
  if (Array.isArray(value)) return value.map(redactLogin);
  if (!isRecord(value)) return typeof value === "string" ? REDACTED : value;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, redactLogin(field)]));
}

/** A frame fit to be stored: byte for byte if it holds no credential, and nothing if there is no telling. */
export function redactFrame(frame: unknown, profile: WireProfile, sender: Sender): string | undefined {
  const decoded = decodeFrame(frame, profile, sender);
  if (typeof frame !== "string" || decoded.kind === "invalid") return undefined;
  if (decoded.kind === "control") return frame;
  const { envelope } = decoded;
  try {
    const clean = Object.assign({}, envelope, redact(envelope, profile.secretField));
    if (sender === "client" && envelope.rpc === RPC.player_login)
      Object.assign(clean, { data: redactLogin(clean.data) });
    return JSON.stringify(clean) === JSON.stringify(envelope) ? frame : encodeFrame(clean, profile, sender);
  } catch {
    return undefined;
  }
}
