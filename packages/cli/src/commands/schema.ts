import { gameJsonSchema } from "@dice/core";
import { writeAtomic } from "@dice/files";
import type { Command } from "commander";
import {
  type Context,
  type JsonOptions,
  keepSources,
  type OutputOptions,
  openExtensions,
  withBasics,
  withExtensions,
} from "../frame";

export default function schema(command: Command, context: Context): void {
  command.option("-o, --output <file>", "write it to this file");
  withBasics(withExtensions(command), "dice schema -o game.schema.json").action(
    async (options: OutputOptions & JsonOptions) => {
      const { output, json } = options;
      const jsonSchema = gameJsonSchema((await openExtensions(options)).extensions);
      if (output === undefined) return context.json(jsonSchema);
      keepSources(options);
      writeAtomic(output, `${JSON.stringify(jsonSchema, null, 2)}\n`);
      if (json) context.json({ file: output });
      else context.print(`Wrote ${output}.`);
    },
  );
}
