import { pathToFileURL } from "node:url";
import { ModLo } from "@cocos/creator-programming-mod-lo";
import { compressUuid } from "@dice/cocos-tools";
import { rollup } from "rollup";

/** What to compile. */
export interface BuildOptions {
  /** The folder that stands for a project's `assets/`: only its scripts may import each other with no extension. */
  readonly assets: string;
  /** Each script's path, with its uuid if a scene may name its component. */
  readonly scripts: readonly { readonly file: string; readonly uuid?: string }[];
  /** The project setting of that name. */
  readonly preserveSymlinks?: boolean;
}

const ENTRY = "\0entry";

function ignore(): void {}

/**
 * Resolves and compiles scripts, and all that they import, with Creator's own compiler set as for a release build:
 * loose ES5, node_modules included. Gives one script, which reads the global `cc` and leaves the scripts' exports
 * in the global `built`.
 */
export async function creatorBuild({ assets, scripts, preserveSymlinks = false }: BuildOptions): Promise<string> {
  const compiler = new ModLo({
    loose: true,
    exportsConditions: ["cc"],
    preserveSymlinks,
    logger: { debug: ignore, info: ignore, warn: console.warn, error: console.error },
    _importMetaURLValid: false,
    _compressUUID: compressUuid,
    _helperModule: "cce:/internal/helpers.mjs",
  });
  compiler.setExternals(["cc"]);
  compiler.setAssetPrefixes([pathToFileURL(`${assets}/`).href]);
  const urls = scripts.map(({ file, uuid }) => {
    const { href } = pathToFileURL(file);
    if (uuid) compiler.setUUID(href, uuid);
    return href;
  });

  const bundle = await rollup({
    input: ENTRY,
    onwarn(warning) {
      if (!["CIRCULAR_DEPENDENCY", "THIS_IS_UNDEFINED", "NAMESPACE_CONFLICT"].includes(warning.code ?? "")) {
        throw new Error(warning.message);
      }
    },
    plugins: [
      {
        name: "creator",
        resolveId(specifier, importer) {
          if (!importer) return ENTRY;
          const resolved = compiler.resolve(specifier, importer === ENTRY ? undefined : new URL(importer));
          return resolved.isExternal ? false : resolved.url.href;
        },
        load: (id) =>
          id === ENTRY
            ? urls.map((url) => `export * from ${JSON.stringify(url)};`).join("\n")
            : compiler.load(new URL(id)).module().code,
      },
    ],
  });
  const { output } = await bundle.generate({ format: "iife", name: "built", globals: { cc: "cc" } });
  return output[0].code;
}
