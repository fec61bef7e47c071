import type { Extensions } from "@dice/core";

/** The extensions that the server bundled, for the page and for its worker. */
export async function importExtensions(hasExtensions: boolean): Promise<Extensions> {
  return hasExtensions ? (await import(new URL("extensions.js", location.href).href)).default : {};
}
