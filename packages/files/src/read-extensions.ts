import { pathToFileURL } from "node:url";
import type { Extensions } from "@dice/core";
import { isRecord, unknownName } from "@dice/formula/runtime";
import { readBytes } from "./disk/read";
import { refuse } from "./document/problems";

export interface LoadedExtensions {
  readonly extensions: Extensions;
  /** The module's `file:` URL, by which a worker thread imports it again. */
  readonly extensionsUrl: string;
}

const KINDS = Object.keys({
  matchers: true,
  actions: true,
  filters: true,
  modeRules: true,
  providers: true,
  conditions: true,
} satisfies Record<keyof Extensions, true>);

/** Runs a user's JavaScript module, and gives its default export and its URL. Throws a `FileError` with this code. */
export async function readModule(file: string, code: string): Promise<{ value: unknown; url: string }> {
  readBytes(file);
  const url = pathToFileURL(file).href;
  const { default: value }: { default?: unknown } = await import(url).catch((error: unknown) =>
    refuse({ file }, code, `The module failed to load: ${String(error)}`),
  );
  return { value, url };
}

/** Runs a JavaScript module whose default export is a game's extensions. Throws a `FileError`. */
export async function readExtensions(file: string): Promise<LoadedExtensions> {
  const { value: extensions, url: extensionsUrl } = await readModule(file, "bad-extensions");
  if (!isRecord(extensions))
    refuse({ file }, "bad-extensions", "The module's default export must be an object, such as { matchers: [...] }.");
  for (const [kind, types] of Object.entries(extensions)) {
    if (!KINDS.includes(kind))
      refuse({ file }, "bad-extensions", unknownName("extension kind", kind, KINDS, "").message);
    if (!Array.isArray(types) || !types.every((type) => isRecord(type) && typeof type.type === "string"))
      refuse({ file }, "bad-extensions", `${kind} must be a list of definitions, each with its type.`);
  }
  return { extensions, extensionsUrl };
}
