import { sessionOdds } from "@dice/analysis";
import type { Command } from "commander";
import { type AnalysisOptions, analysing, playOptionsOf, withPlayer } from "../analysis/options";
import { type ChoiceOptions, openPlay, withPlay } from "../analysis/play";
import { withProgress } from "../analysis/progress-bar";
import { sessionLines } from "../analysis/session-lines";
import { type Context, openGame, wholeNumber, withBasics } from "../frame";

interface Options extends AnalysisOptions, ChoiceOptions {
  readonly balance?: number;
  readonly rounds?: number;
  readonly until?: readonly string[];
  readonly players?: number;
  readonly seed?: string;
}

export default function session(command: Command, context: Context): void {
  command
    .argument("<game>", "the game's config")
    .option("--balance <n>", "what the player starts with (default: money never runs out)", wholeNumber(0))
    .option("--rounds <n>", "the most rounds (default: there is no last one)", wholeNumber(0))
    .option(
      "--until <condition>",
      "the goal, on counters, stocks, collections, balance or total_<resource>; if repeated, all must hold",
      (condition: string, others: readonly string[] = []) => [...others, condition],
    )
    .option("--players <n>", "simulate this many, even where the exact job would fit", wholeNumber(2))
    .option("--seed <seed>", 'for a simulation (default: "session")');
  withBasics(
    withPlay(withPlayer(command)),
    "dice session game.json --balance 200 --rounds 500",
    'dice session album.yaml --until "owned_stickers == 135"',
    'dice session craps.yaml --balance 50 --until "balance >= 100"',
  ).action(async (file: string, options: Options) => {
    const opened = await openGame(file, options);
    const { balance, rounds, until, players, seed } = options;
    const job = { ...playOptionsOf(options), ...(await openPlay(options)), balance, rounds, players, seed };
    const goal = until?.length === 1 ? until[0] : until;
    const figures = await analysing(opened, () =>
      withProgress(context, (onProgress) => sessionOdds(opened.game, { ...job, until: goal, onProgress })),
    );
    if (figures.failures.length > 0) context.exitCode = 1;
    if (options.json) return context.json(figures);
    const { hasChoices } = opened.game.program;
    context.print(sessionLines(file, figures, until !== undefined, hasChoices).join("\n"));
  });
}
