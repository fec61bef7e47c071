import { randomUUID } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { walk } from "../folders";
import { fieldAt, readJson, refuseField } from "../json-file";
import { compressUuid, freshObjectId } from "./uuid";

const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/;
const SHORT_UUID = /(?<=["'])[\dA-Za-z+/]{22,23}(?=["'@\\])/;
const ANY_FORM = new RegExp(`${UUID.source}|${SHORT_UUID.source}`, "g");
const OBJECT_ID = /"_id":\s*"([\dA-Za-z+/]{22})"/g;

/** A meta's uuid and those of its sub-assets. */
function uuidsIn(meta: unknown): string[] {
  const own = UUID.exec(String(fieldAt(meta, "uuid"))) ?? [];
  return [...own, ...Object.values(fieldAt(meta, "subMetas") ?? {}).flatMap(uuidsIn)];
}

/**
 * Gives a copied project, its assets and its scenes' objects fresh uuids, and rewrites every mention of the old ones
 * in any of their three forms. Uuids from elsewhere, such as the framework's and the engine's, stay.
 */
export function renewUuids(project: string): void {
  const files = Array.from(walk(project)).flatMap(({ path, entry }) => (entry.isFile() ? [path] : []));
  const renewed = new Map<string, string>();
  const renew = (old: string) => {
    const fresh = randomUUID();
    renewed.set(old, fresh);
    for (const kept of [2, 5] as const) renewed.set(compressUuid(old, kept), compressUuid(fresh, kept));
  };

  uuidsIn(readJson(join(project, "package.json")).value).forEach(renew);
  for (const file of files.filter((path) => path.startsWith(join(project, "assets", "/")))) {
    if (file.endsWith(".scene")) {
      for (const [, id = ""] of readFileSync(file, "latin1").matchAll(OBJECT_ID)) renewed.set(id, freshObjectId());
    } else if (file.endsWith(".meta")) {
      const meta = readJson(file);
      const uuids = uuidsIn(meta.value);
      if (uuids.length === 0) refuseField(meta, "uuid", "bad-seed", "This .meta has no uuid.");
      uuids.forEach(renew);
    }
  }

  for (const file of files) {
    const bytes = readFileSync(file);
    if (bytes.includes(0)) continue;
    // One character a byte, so that all but the uuids is written back exactly.
    const text = bytes.toString("latin1");
    const rewritten = text.replace(ANY_FORM, (old) => renewed.get(old) ?? old);
    if (rewritten !== text) writeFileSync(file, rewritten, "latin1");
  }
}
