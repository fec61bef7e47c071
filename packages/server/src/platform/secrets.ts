import { createHash, randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { promisify } from "node:util";

// A token may be a password that someone chose, so it is salted and stretched. Node's default costs are part of the format.
const stretch = promisify<string, string, number, Buffer>(scrypt);
const BYTES = 32;

/** What is stored in place of a token. */
export async function secretOf(token: string): Promise<string> {
  const salt = randomBytes(16).toString("hex");
  return `scrypt:${salt}:${(await stretch(token, salt, BYTES)).toString("hex")}`;
}

export async function isSecretOf(secret: string, token: string): Promise<boolean> {
  const [, salt = "", hash = ""] = secret.split(":");
  return timingSafeEqual(Buffer.from(hash, "hex"), await stretch(token, salt, BYTES));
}

/** A quick hash, for a token that is random or is kept only in memory. */
export function digestOf(token: string): Buffer {
  return createHash("sha256").update(token).digest();
}
