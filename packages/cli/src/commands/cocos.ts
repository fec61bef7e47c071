import { relative } from "node:path";
import {
  bumpVersion,
  CocosError,
  checkImports,
  checkVersion,
  DEFAULT_HOST,
  EXAMPLES,
  type Finding,
  type InitOptions,
  initMonorepo,
  installPackages,
  type NewGameOptions,
  newGame,
  setupLinks,
  upgradeMonorepo,
  type VersionCheck,
} from "@dice/cocos-tools";
import type { Command } from "commander";
import { type Context, counted, type JsonOptions, plain, problemLine, table, UsageError, withBasics } from "../frame";

interface Options extends JsonOptions {
  readonly root: string;
}

const shown = (path: string) => plain(relative(".", path) || ".");

/** Runs a tool. All that it refuses to begin is a mistake in the call. */
async function attempt<Result>(tool: () => Result): Promise<Awaited<Result>> {
  try {
    return await tool();
  } catch (error) {
    throw error instanceof CocosError && error.code !== "install-failed" ? new UsageError(error.message) : error;
  }
}

/** Tells of a check's findings. `summary` is what to say if it passed. */
function report(
  { findings, ...check }: { readonly findings: readonly Finding[] },
  summary: string,
  json: boolean | undefined,
  context: Context,
): void {
  const failed = findings.some(({ severity }) => severity === "error");
  if (failed) context.exitCode = 1;
  if (json) {
    context.json({ ...check, issues: findings });
    return;
  }
  for (const found of findings)
    context.warn(problemLine({ ...found, file: relative(".", found.file) }, found.severity));
  if (!failed) context.print(summary);
}

function reportCheck(check: VersionCheck, json: boolean | undefined, context: Context): void {
  const summary = `${counted(check.projects.length, "project")} on Creator ${plain(check.version ?? "")}.`;
  report(check, summary, json, context);
}

export default function cocos(command: Command, context: Context): void {
  const atRoot = (usage: string, description: string, example: string) =>
    withBasics(
      command.command(usage).description(description).option("--root <folder>", "the monorepo's root", "."),
      `dice cocos ${example}`,
    );

  withBasics(command.command("init <folder>"), "dice cocos init my-games --packages .pack")
    .description("Lay out a monorepo: the host project with the framework, the seed and games/.")
    .option("--packages <folder>", "install @dice/* from the tarballs in this folder")
    .option("--host <name>", "the project that holds the framework", DEFAULT_HOST)
    .action(async (folder: string, options: InitOptions & JsonOptions) => {
      const made = await attempt(() => initMonorepo(folder, options));
      if (options.json) return context.json(made);
      context.print(`Laid out ${shown(made.root)}, with the framework in ${shown(made.host)}. Next, in that folder:`);
      if (!made.installed) context.print("  dice cocos install FOLDER_OF_TARBALLS");
      context.print("  npm run new-game -- my-game --example lucky-dice");
    });

  atRoot(
    "new-game <name>",
    "Clone the seed as a new game, linked to the framework.",
    "new-game demo --example lucky-dice",
  )
    .option("--example <game>", `fill in a playable game: ${EXAMPLES.join(", ")}`)
    .action(async (name: string, options: Options & NewGameOptions) => {
      const made = await attempt(() => newGame(options.root, name, options));
      if (options.json) return context.json(made);
      context.print(
        `Open ${shown(made.folder)} with Cocos Creator, and preview assets/main.scene.`,
        'It connects to the development server: run "npm run serve" at the root.',
      );
    });

  atRoot("setup-links", "Link every game to the framework, then check the versions.", "setup-links").action(
    async ({ root, json }: Options) => {
      const setup = await attempt(() => setupLinks(root));
      const rows = setup.links.map(({ status, path }) => [status, shown(path)]);
      if (!json) context.print(rows.length > 0 ? table(rows) : "There are no games to link yet.");
      reportCheck(setup, json, context);
    },
  );

  atRoot("check-version", "Check that all projects share one Creator and one @dice/*.", "check-version").action(
    async ({ root, json }: Options) => reportCheck(await attempt(() => checkVersion(root)), json, context),
  );

  atRoot("check-imports", "Check that games import only the framework's sdk.", "check-imports").action(
    async ({ root, json }: Options) => {
      const check = await attempt(() => checkImports(root));
      report(check, `No forbidden import in ${counted(check.scripts, "script")}.`, json, context);
    },
  );

  atRoot("upgrade", "Add what this release lays out and the monorepo lacks.", "upgrade").action(
    async ({ root, json }: Options) => {
      const added = await attempt(() => upgradeMonorepo(root));
      if (json) context.json({ added });
      else if (added.length === 0) context.print("Nothing is missing.");
      else context.print(...added.filter((file) => !file.endsWith(".meta")).map(shown), 'Now run "npm install".');
    },
  );

  atRoot("bump <version>", "Set every project's creator.version, and nothing else.", "bump 3.8.9").action(
    async (version: string, { root, json }: Options) => {
      const bump = await attempt(() => bumpVersion(root, version));
      if (json) return context.json(bump);
      if (bump.changed.length === 0) return context.print(`Every project is already on Creator ${version}.`);
      context.print(
        table(bump.changed.map(({ folder, from }) => [shown(folder), `${plain(from)} → ${version}`])),
        `Open each with Creator ${version}, the host first, so that the editor migrates its assets.`,
      );
    },
  );

  atRoot("install <folder>", "Install or update @dice/* at the root, from tarballs.", "install ../dice/.pack").action(
    async (folder: string, { root, json }: Options) => {
      const tarballs = await attempt(() => installPackages(root, folder));
      if (json) context.json({ tarballs });
      else context.print(`Installed ${counted(tarballs.length, "package")}. Commit vendor/ and both package files.`);
    },
  );

  command.addHelpText(
    "after",
    "\nExample:\n  dice cocos init my-games --packages .pack\n  dice cocos new-game demo --example lucky-dice --root my-games",
  );
}
