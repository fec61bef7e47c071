import { systemCode } from "@dice/files";
import { startPlayground } from "@dice/workbench/playground";
import type { Command } from "commander";
import { type AnalysisOptions, playOptionsOf, withPlayer } from "../analysis/options";
import { type Context, openExtensions, paint, plain, UsageError, wholeNumber, withBasics } from "../frame";

interface Options extends AnalysisOptions {
  readonly port?: number;
}

export default function play(command: Command, context: Context): void {
  command
    .description(
      "Serve the playground to this machine: edit a game, roll it and watch its odds. It never writes a file.",
    )
    .argument("<game>", "the game's config; it may have errors")
    .option("--port <n>", "the port (default: the same each time for one file, if it is free)", wholeNumber(0, 65_535));
  withBasics(withPlayer(command), "dice play game.yaml", "dice play game.json --level 5 --port 7070").action(
    async (file: string, options: Options) => {
      const { port, extensions } = options;
      await openExtensions(options);
      const playground = await startPlayground(file, {
        ...playOptionsOf(options),
        port,
        extensionsFile: extensions,
      }).catch((error: unknown) => {
        const isTaken = systemCode(error) === "EADDRINUSE";
        throw isTaken ? new UsageError(`Port ${port} is in use. Choose another, or leave out --port.`) : error;
      });
      if (options.json) context.json({ url: playground.url }, 0);
      else {
        context.print(`The playground for ${plain(file)} is at ${paint.bold(playground.url)}`);
        context.print(paint.dim("It follows the file as you save it. Ctrl+C stops it."));
      }
      await context.interrupted();
      await playground.close();
    },
  );
}
