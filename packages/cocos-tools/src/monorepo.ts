import { existsSync, lstatSync } from "node:fs";
import { join, resolve } from "node:path";
import type { LocatedProblem } from "@dice/files";
import { CocosError } from "./cocos-error";
import { entriesIn } from "./folders";

/** Where a project has the framework: the real folder in the host, a link in a game. */
export const FRAMEWORK = join("assets", "framework");
export const SEED = join("templates", "game-seed");
export const GAMES = "games";

/** The projects of a monorepo, as absolute paths. */
export interface Monorepo {
  readonly root: string;
  readonly host: string;
  readonly games: readonly string[];
  /** The host, the seed if there is one, then the games. */
  readonly projects: readonly string[];
}

/** Something wrong in a monorepo. An error fails the command that found it. */
export interface Finding extends LocatedProblem {
  readonly severity: "error" | "warning";
}

/** A finding about a whole file or folder. */
export function finding(severity: Finding["severity"], code: string, file: string, message: string): Finding {
  return { severity, code, file, path: "", message };
}

const isProject = (folder: string) => existsSync(join(folder, "package.json"));

function projectsIn(folder: string): string[] {
  return entriesIn(folder)
    .filter(({ name }) => !name.startsWith("."))
    .map(({ name }) => join(folder, name))
    .filter(isProject);
}

function holdsFramework(project: string): boolean {
  const framework = join(project, FRAMEWORK);
  return existsSync(framework) && lstatSync(framework).isDirectory();
}

/** Finds the projects by their places. The host is the one beside `games/` that holds the real framework. */
export function openMonorepo(folder: string): Monorepo {
  const root = resolve(folder);
  const hosts = projectsIn(root).filter(holdsFramework);
  const [host] = hosts;
  if (host === undefined || hosts.length > 1) {
    const cause = host
      ? `only one project may hold ${FRAMEWORK}, and these do: ${hosts.join(", ")}`
      : `no project in it holds ${FRAMEWORK}. Go to the root, name it with --root, or make one with "dice cocos init"`;
    throw new CocosError("not-a-monorepo", `${root} is not the root of a Cocos monorepo: ${cause}.`);
  }
  const games = projectsIn(join(root, GAMES));
  return { root, host, games, projects: [host, ...[join(root, SEED)].filter(isProject), ...games] };
}
