import { exactOdds } from "@dice/analysis";
import type { DisclosureFormat } from "@dice/workbench/disclosure";
import { type Command, Option } from "commander";
import { oddsLines } from "../analysis/odds-lines";
import { type AnalysisOptions, analysing, playOptionsOf, withPlayer } from "../analysis/options";
import { type Context, openGame, withBasics } from "../frame";

interface Options extends AnalysisOptions {
  readonly wait?: string;
  readonly disclosure?: DisclosureFormat;
}

const FORMATS: readonly DisclosureFormat[] = ["md", "csv", "html"];

export default function odds(command: Command, context: Context): void {
  command
    .argument("<game>", "the game's config")
    .option("--wait <key>", "also give the rolls until this rule, result or mode first comes")
    .addOption(
      new Option("--disclosure <format>", "print the table for players that app stores ask for")
        .choices(FORMATS)
        .conflicts("wait"),
    );
  withBasics(
    withPlayer(command),
    "dice odds game.json",
    "dice odds banner.yaml --level 10 --wait five_star",
    "dice odds game.json --disclosure html > odds.html",
  ).action(async (file: string, options: Options) => {
    const opened = await openGame(file, options);
    if (options.disclosure) {
      const { disclosureOf, makeDisclosure } = await import("@dice/workbench/disclosure");
      const disclosure = await analysing(opened, () => disclosureOf(opened.game, playOptionsOf(options)));
      return options.json ? context.json(disclosure) : context.write(makeDisclosure(disclosure, options.disclosure));
    }
    const figures = await analysing(opened, () =>
      exactOdds(opened.game, { ...playOptionsOf(options), wait: options.wait }),
    );
    if (figures.errors.length > 0) context.exitCode = 1;
    if (options.json) context.json(figures);
    else context.print(oddsLines(file, figures, options.wait).join("\n"));
  });
}
