import { type DiffLimits, diffOdds, makeDiffMarkdown, oddsBeside } from "@dice/workbench";
import { type Command, Option } from "commander";
import { type AnalysisOptions, analysing, playOptionsOf, withPlayer } from "../analysis/options";
import { type Context, openGame, withBasics } from "../frame";
import { diffLines } from "../workbench/diff-lines";
import { limitShare } from "../workbench/share";

interface Options extends AnalysisOptions, DiffLimits {
  readonly markdown?: boolean;
}

export default function diff(command: Command, context: Context): void {
  command
    .argument("<old>", "the config before the change")
    .argument("<new>", "the config after it")
    .addOption(new Option("--markdown", "print Markdown, for a pull request").conflicts("json"))
    .option("--max-rtp-change <share>", "fail if the RTP moves by more: 0.5% is half a point", limitShare)
    .option("--max-chance-change <share>", "fail if any chance moves by more, likewise", limitShare)
    .option(
      "--max-mean-change <share>",
      "fail if a resource's mean moves by more than this share of itself",
      limitShare,
    )
    .option("--fail-on-dead", "fail if a rule, result or mode dies, or a new rule never matches");
  withBasics(
    withPlayer(command),
    "dice diff old.json game.json",
    "dice diff ../main/game.yaml game.yaml --markdown --max-rtp-change 0.5% --fail-on-dead",
  ).action(async (oldFile: string, newFile: string, options: Options) => {
    const [older, newer] = [await openGame(oldFile, options), await openGame(newFile, options)];
    const conditions = playOptionsOf(options);
    const before = await analysing(older, () => oddsBeside(older.game, newer.game, conditions));
    const after = await analysing(newer, () => oddsBeside(newer.game, older.game, conditions));
    const found = await analysing(newer, () => diffOdds(before, after, { ...options, ...conditions }));
    const title = `${oldFile} → ${newFile}`;
    if (found.breaches.length > 0) context.exitCode = 1;
    if (options.json) context.json({ oldHash: older.game.configHash, newHash: newer.game.configHash, ...found });
    else if (options.markdown) await context.write(makeDiffMarkdown(found, title));
    else context.print(diffLines(title, found).join("\n"));
  });
}
