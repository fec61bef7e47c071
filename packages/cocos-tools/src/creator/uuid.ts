import { randomUUID } from "node:crypto";

const BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/**
 * A uuid as Creator shortens it: the first `kept` hex digits, then every three as two of base 64.
 * A scene names a script's component by the form that keeps 5; built assets use the one that keeps 2.
 */
export function compressUuid(uuid: string, kept: 2 | 5 = 5): string {
  const hex = uuid.replaceAll("-", "");
  const rest = hex.slice(kept).replace(/.../g, (digits) => {
    const bits = Number.parseInt(digits, 16);
    return BASE64.charAt(bits >> 6) + BASE64.charAt(bits & 63);
  });
  return hex.slice(0, kept) + rest;
}

/** An id for a node or a component of a scene. */
export function freshObjectId(): string {
  return compressUuid(randomUUID(), 2);
}
