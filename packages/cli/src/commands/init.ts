import { writeStarter } from "@dice/files";
import type { Command } from "commander";
import { type Context, type JsonOptions, table, withBasics } from "../frame";

/** A path as one word of a shell command. */
function word(path: string): string {
  const safe = path.startsWith("-") ? `./${path}` : path;
  return /^[\p{L}\p{N}_./:-]+$/u.test(safe) ? safe : `'${safe.replaceAll("'", "'\\''")}'`;
}

export default function init(command: Command, context: Context): void {
  command.argument("[folder]", "where to write; it is made if it is missing", ".");
  withBasics(command, "dice init my-game").action((folder: string, { json }: JsonOptions) => {
    const starter = writeStarter(folder);
    if (json) return context.json(starter);
    const { game, cases, schema } = starter;
    const files = [
      [game, "the game"],
      [cases, "its tests"],
      [schema, "completion and checks in your editor"],
    ];
    const next = [`roll ${word(game)} -n 3`, `odds ${word(game)}`, `test ${word(cases)}`, `play ${word(game)}`];
    context.print("Wrote", table(files, { indent: "  " }), "", "Try", ...next.map((line) => `  dice ${line}`));
  });
}
