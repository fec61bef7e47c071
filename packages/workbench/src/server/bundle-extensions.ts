import { resolve } from "node:path";
import { FileError } from "@dice/files";

/** An extensions module and all that it imports, as one module for a browser. Throws a `FileError`. */
export async function bundleExtensions(file: string): Promise<string> {
  const { build } = await import("esbuild");
  try {
    const options = { bundle: true, format: "esm", platform: "browser", write: false, logLevel: "silent" } as const;
    const { outputFiles } = await build({ ...options, entryPoints: [resolve(file)] });
    return outputFiles[0]?.text ?? "";
  } catch (error) {
    const cause = error instanceof Error ? error.message.split("\n").at(-1) : String(error);
    const message = `The playground runs extensions in the browser, and these cannot run there: ${cause}`;
    throw new FileError([{ code: "bad-extensions", path: "", message, file }]);
  }
}
