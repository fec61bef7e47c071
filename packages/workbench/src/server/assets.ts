import { existsSync, readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";

export interface Asset {
  readonly type: string;
  readonly body: string | Uint8Array;
}

export const SCRIPT = "text/javascript";
const TYPES: Readonly<Record<string, string>> = { ".html": "text/html", ".css": "text/css", ".js": SCRIPT };

/** The page's files by URL path. They are read once, so that no request ever names a file. */
export function readAssets(folder: string): Map<string, Asset> {
  if (!existsSync(join(folder, "index.html"))) {
    throw new Error("The playground's page has not been generated. Run `npm run assets` in packages/workbench.");
  }
  return new Map(
    readdirSync(folder).map((name) => [
      name === "index.html" ? "/" : `/${name}`,
      { type: TYPES[extname(name)] ?? "text/plain", body: readFileSync(join(folder, name)) },
    ]),
  );
}
