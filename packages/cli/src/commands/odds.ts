import { exactOdds } from "@dice/analysis";
import type { Command } from "commander";
import { oddsLines } from "../analysis/odds-lines";
import { type AnalysisOptions, analysing, playOptionsOf, withPlayer } from "../analysis/options";
import { type Context, openGame, withBasics } from "../frame";

interface Options extends AnalysisOptions {
  readonly wait?: string;
}

export default function odds(command: Command, context: Context): void {
  command
    .argument("<game>", "the game's config")
    .option("--wait <key>", "also give the rolls until this rule, result or mode first comes");
  withBasics(withPlayer(command), "dice odds game.json", "dice odds banner.yaml --level 10 --wait five_star").action(
    async (file: string, options: Options) => {
      const opened = await openGame(file, options);
      const figures = await analysing(opened, () =>
        exactOdds(opened.game, { ...playOptionsOf(options), wait: options.wait }),
      );
      if (options.json) context.json(figures);
      else context.print(oddsLines(file, figures, options.wait).join("\n"));
    },
  );
}
