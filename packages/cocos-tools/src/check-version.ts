import { basename, join } from "node:path";
import { FileError } from "@dice/files";
import { readVersions, VERSION_FIELD } from "./creator-version";
import { fieldAt, readJson } from "./json-file";
import { type Finding, finding, openMonorepo } from "./monorepo";
import { checkSingleCopy } from "./single-copy";

export interface VersionCheck {
  /** The host's version of Creator, which all must share; null if it cannot be read. */
  readonly version: string | null;
  readonly projects: readonly { readonly folder: string; readonly version: string }[];
  readonly findings: readonly Finding[];
}

function checkPreservesSymlinks(game: string): Finding[] {
  const file = join(game, "settings", "v2", "packages", "project.json");
  try {
    if (fieldAt(readJson(file).value, "script", "preserveSymlinks") === true) return [];
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
  }
  const message = "script.preserveSymlinks is not true, so the linked framework's scripts will not compile.";
  return [finding("warning", "follows-symlinks", file, message)];
}

/** Checks that the host, the seed and every game name one version of Creator, and that `@dice/*` is installed once. */
export function checkVersion(folder: string): VersionCheck {
  const monorepo = openMonorepo(folder);
  const { versions, problems } = readVersions(monorepo.projects);
  const wanted = versions.find(({ project }) => project === monorepo.host)?.version ?? null;
  const mismatches = versions
    .filter(({ version }) => wanted !== null && version !== wanted)
    .map(({ manifest, version }) => ({
      code: "version-mismatch",
      path: VERSION_FIELD,
      message: `This project is on Creator ${version}, and ${basename(monorepo.host)} is on ${wanted}. They share assets, so they must agree.`,
      ...manifest.locate(VERSION_FIELD),
    }));
  return {
    version: wanted,
    projects: versions.map(({ project, version }) => ({ folder: project, version })),
    findings: [
      ...[...problems, ...mismatches].map((problem): Finding => ({ severity: "error", ...problem })),
      ...checkSingleCopy(monorepo, versions),
      ...monorepo.games.flatMap(checkPreservesSymlinks),
    ],
  };
}
