import { type ReplayOptions, type ReplayReport, type RollDifference, replayLog, type SequenceBreak } from "@dice/files";
import { type Command, Option } from "commander";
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

const BREAKS = { missing: "missing before this line", repeated: "repeated", altered: "played from a changed state" };

function breakLine(log: string, { kind, line, from, to, isChoice }: SequenceBreak): string {
  const rolls = from === to ? `${isChoice ? "a choice in " : ""}roll ${from} is` : `rolls ${from} to ${to} are`;
  return `${paint.bold(`${log}:${line}`)}: ${paint.red(`${rolls} ${BREAKS[kind]}`)}`;
}

function verdictLines(log: string, { matched, choices = 0, difference, breaks, unchecked }: ReplayReport): string[] {
  const rolls = counted(matched - choices, "roll") + (choices > 0 ? ` and ${counted(choices, "choice")}` : "");
  if (difference) return [...differenceLines(log, difference), `${rolls} before it came out the same.`];
  if (breaks.length > 0)
    return [
      `${rolls} came out the same, but not in sequence. If the log is not one player's whole run, add --players many.`,
    ];
  return [
    paint.green(`${rolls} replayed, with no difference${unchecked.length > 0 ? " in what could be checked" : ""}.`),
  ];
}

/** What the verdict does not cover. */
function noteLines(log: string, game: string, { otherConfig, secondPlayerAt, unchecked }: ReplayReport): string[] {
  return [
    ...unchecked.map(
      (line) =>
        `${log}:${line}: the payout of an earlier mode was not checked: the roll that drew it is not the line before.`,
    ),
    ...(secondPlayerAt === null
      ? []
      : [
          `Line ${secondPlayerAt} seems to be another player's, so missing and repeated rolls were not looked for. --players one does.`,
        ]),
    ...(otherConfig ? [`The log was rolled with another config than ${game}.`] : []),
  ].map(paint.yellow);
}

export default function replay(command: Command, context: Context): void {
  command
    .argument("<game>", "the game's config, as JSON or YAML")
    .argument("<log>", 'the lines of "dice roll --json", or - for standard input')
    .addOption(
      new Option(
        "--players <count>",
        "whose rolls these are; one player's must be in sequence (default: as the lines show)",
      ).choices(["one", "many"]),
    );
  withBasics(withExtensions(command), "dice replay game.json rolls.jsonl").action(
    async (file: string, log: string, options: ExtensionOptions & JsonOptions & ReplayOptions) => {
      const { game } = await openGame(file, options);
      const name = log === "-" ? "stdin" : log;
      const report = await replayLog(game, name, log === "-" ? context.io.stdin : undefined, options);
      if (report.difference || report.breaks.length > 0) context.exitCode = 1;
      if (options.json) return context.json(report);
      context.print(
        ...report.breaks.map((found) => breakLine(name, found)),
        ...verdictLines(name, report),
        ...noteLines(name, file, report),
      );
    },
  );
}
