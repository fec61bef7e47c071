import { type RollDifference, replayLog } from "@dice/files";
import type { Command } from "commander";
import {
  type Context,
  counted,
  type ExtensionOptions,
  type JsonOptions,
  openGame,
  paint,
  plain,
  withBasics,
  withExtensions,
} from "../frame";

const LONGEST_SHOWN = 200;

function shown(value: unknown): string {
  const text = value === undefined ? "nothing" : JSON.stringify(value);
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
}

function differenceLines(log: string, { line, rollSessionId, path, expected, actual }: RollDifference): string[] {
  return [
    `${paint.bold(`${log}:${line}`)}: ${paint.red(`${plain(rollSessionId)} differs`)} at ${path}`,
    `  logged    ${shown(expected)}`,
    `  replayed  ${shown(actual)}`,
  ];
}

export default function replay(command: Command, context: Context): void {
  command
    .argument("<game>", "the game's config, as JSON or YAML")
    .argument("<log>", 'the lines of "dice roll --json", or - for standard input');
  withBasics(withExtensions(command), "dice replay game.json rolls.jsonl").action(
    async (file: string, log: string, options: ExtensionOptions & JsonOptions) => {
      const { game } = await openGame(file, options);
      const name = log === "-" ? "stdin" : log;
      const report = await replayLog(game, name, log === "-" ? context.io.stdin : undefined);
      const { matched, difference, otherConfig } = report;
      if (difference) context.exitCode = 1;
      if (options.json) return context.json(report);
      if (difference)
        context.print(...differenceLines(name, difference), `${counted(matched, "roll")} before it came out the same.`);
      else context.print(paint.green(`${counted(matched, "roll")} replayed, with no difference.`));
      if (otherConfig) context.print(paint.yellow(`The log was rolled with another config than ${file}.`));
    },
  );
}
