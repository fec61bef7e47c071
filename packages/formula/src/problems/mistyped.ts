import { showValue } from "./problem";

/** What a word processor or a Chinese keyboard gives, each followed by the plain sign. */
const LOOKALIKES = ["−-", "–-", "—-", "×*", "÷/", "。.", "、,", "【[", "】]"];
const FULL_WIDTH_OFFSET = 0xfee0;

/** The plain character that a full-width or typographic one stands for. */
export function plainSign(sign: string): string | undefined {
  return /^[\uff01-\uff5e]$/.test(sign)
    ? String.fromCharCode(sign.charCodeAt(0) - FULL_WIDTH_OFFSET)
    : LOOKALIKES.find((pair) => pair[0] === sign)?.[1];
}

export const PLAIN_NUMBERS = "Write numbers with no thousands mark, and decimals with a point: 1500, 2.5.";

export const SPACE_AFTER_DASH = "Put a space after the dash that starts an entry of a list.";

/** What to write in place of text that was meant as `name: value`, if it looks so. */
export function fieldHint(text: string): string | undefined {
  const [, name, gap = "", value = ""] = /^([^\s:：=＝,，()]{1,80})([\s:：=＝]+)(.*)$/.exec(text.slice(0, 200)) ?? [];
  if (name === undefined || /^[\d.+-]+$/.test(name) || /^[-+*/^%] /.test(value)) return undefined;
  const fixed = showValue(`${name}: ${value.replace(/\s*[，、]\s*/g, ", ").replace(/：\s*/g, ": ")}`.trim());
  if (gap.includes("：")) return `Type a plain colon and a space, not the full-width "：": ${fixed}.`;
  if (/[^\S ]/.test(gap)) return `Put a colon and a plain space, not a no-break or other unusual one: ${fixed}.`;
  return gap.endsWith(":")
    ? `Put a space after the colon: ${fixed}.`
    : `Put a colon and a space after the name: ${fixed}.`;
}

/** The likely cause of a key with no value, which is what YAML makes of any stray text inside `{ }`. */
export function strayHint(key: string): string | undefined {
  if (key.split(")").length > key.split("(").length) return "Put quotes round a formula that has a comma.";
  return /^\d/.test(key) ? `A comma may have cut a number in two. ${PLAIN_NUMBERS}` : fieldHint(key);
}

/** What to write in place of text that stands where a field's name, a number, a list or an object must. */
export function textHint(text: string): string | undefined {
  const sign = /[\uff01-\uff5e【】。、]/.exec(text)?.[0];
  if (sign && sign !== "：") return `Type the plain "${plainSign(sign)}", not the full-width "${sign}".`;
  if (/^[+-]?\d+([,_ ]\d+){1,9}(\.\d+)?$/.test(text)) return PLAIN_NUMBERS;
  if (/^-[^\s\d]/.test(text)) return SPACE_AFTER_DASH;
  return /^[^\s:：=]+\s*[:：=]/.test(text) ? fieldHint(text) : undefined;
}
