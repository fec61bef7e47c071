import { isSameFile } from "@dice/files";
import { UsageError } from "./errors";
import type { ExtensionOptions } from "./game";

export interface OutputOptions extends ExtensionOptions {
  readonly output?: string;
}

/** Refuses an `--output` that is the extensions' module, or any of the other files that the command has read. */
export function keepSources({ output, extensions }: OutputOptions, files: readonly string[] = []): void {
  const source = output && [...files, extensions].find((file) => file && isSameFile(file, output));
  if (source) throw new UsageError(`The output would replace ${source}, which this command reads. Name another file.`);
}
