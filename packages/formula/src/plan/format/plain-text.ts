import { isRecord } from "../../problems/problem";

/** A Minecraft text component without its styles. `translate` looks a key up; the key stands in for what it lacks. */
export function plainText(text: unknown, translate?: (key: string) => string | undefined): string {
  if (Array.isArray(text)) return text.map((part) => plainText(part, translate)).join("");
  if (!isRecord(text)) return text === undefined || text === null ? "" : String(text);
  const key = text.translate;
  const own = typeof key === "string" ? (translate?.(key) ?? text.fallback ?? key) : text.text;
  return plainText([own, text.extra], translate);
}
