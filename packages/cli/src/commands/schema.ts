import { gameJsonSchema } from "@dice/core";
import { isRecord } from "@dice/formula/runtime";
import type { Command } from "commander";
import {
  type Context,
  type JsonOptions,
  jsonOutput,
  type OutputOptions,
  openExtensions,
  withBasics,
  withExtensions,
  writeOutput,
} from "../frame";

const SCHEMA = jsonOutput(
  "the schema of a game",
  ({ properties }) => isRecord(properties) && isRecord(properties.diceSets) && isRecord(properties.luckyCandidates),
);

export default function schema(command: Command, context: Context): void {
  command.option("-o, --output <file>", "write it to this file");
  withBasics(withExtensions(command), "dice schema -o game.schema.json").action(
    async (options: OutputOptions & JsonOptions) => {
      const { output, json } = options;
      const jsonSchema = gameJsonSchema((await openExtensions(options)).extensions);
      if (output === undefined) return context.json(jsonSchema);
      await writeOutput(output, SCHEMA, `${JSON.stringify(jsonSchema, null, 2)}\n`);
      if (json) context.json({ file: output });
      else context.print(`Wrote ${output}.`);
    },
  );
}
