import { unknownName } from "@dice/formula/runtime";
import { Command } from "commander";
import { version } from "../package.json";
import { COMMANDS } from "./command-table";
import { Context, type Io } from "./frame/context";
import { reportError, UsageError } from "./frame/errors";

const FOOTER = `
Example:
  dice init && dice roll game.yaml -n 3

"dice COMMAND --help" tells more. Exit codes: 0 fine; 1 the config, a test or a roll is at fault;
2 wrong usage or an unreadable file.`;

async function programFor(argv: readonly string[], context: Context): Promise<Command> {
  const program = new Command("dice")
    .description("Rolls, explains, checks and tunes dice games.")
    .version(version)
    .enablePositionalOptions()
    .addHelpText("after", FOOTER)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => context.print(text.trimEnd()),
      writeErr: (text) => context.warn(text.trimEnd()),
      outputError: () => {},
    });
  const wanted = argv[0] === "help" ? argv[1] : argv[0];
  if (wanted !== undefined && !wanted.startsWith("-") && !Object.hasOwn(COMMANDS, wanted))
    throw new UsageError(unknownName("command", wanted, Object.keys(COMMANDS), "").message);
  for (const [name, { summary, load }] of Object.entries(COMMANDS)) {
    const command = program.command(name).summary(summary).description(`${summary}.`);
    if (name === wanted) (await load()).default(command, context);
  }
  return program;
}

/** Runs `dice` with these arguments in this process, and gives its exit code. It never throws. */
export async function runCli(argv: readonly string[], io: Io): Promise<number> {
  const context = new Context(io);
  try {
    const program = await programFor(argv, context);
    await program.parseAsync(argv.length > 0 ? argv : ["--help"], { from: "user" });
    await context.drain();
  } catch (error) {
    reportError(error, argv, context);
  }
  return context.exitCode;
}
