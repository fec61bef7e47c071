import { isRecord } from "@dice/formula/runtime";

/** What a config file says about its sheets. */
export interface Sheets {
  /** The config without `sheetEncoding`, which is about its files and so no part of the game or its hash. */
  readonly config: unknown;
  /** The field that names a sheet, and the sheet's path. */
  readonly sheet?: { readonly key: string; readonly written: string };
  readonly sheetEncoding?: unknown;
}

/** Takes a config file's value apart. Nothing is read or checked. */
export function sheetsOf(value: unknown): Sheets {
  if (!isRecord(value)) return { config: value };
  const fields = Object.entries(value);
  const [key, written] = fields.find(([name]) => name.toLowerCase() === "luckycandidates") ?? [];
  const encoding = fields.find(([name]) => name.toLowerCase() === "sheetencoding");
  return {
    config: encoding ? Object.fromEntries(fields.filter((field) => field !== encoding)) : value,
    sheet: key !== undefined && typeof written === "string" ? { key, written } : undefined,
    sheetEncoding: encoding?.[1] ?? undefined,
  };
}
