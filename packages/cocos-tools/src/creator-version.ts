import { join } from "node:path";
import { type Document, FileError, type LocatedProblem } from "@dice/files";
import { fieldAt, readJson, refuseField } from "./json-file";

export const VERSION_FIELD = "creator.version";

/** A project's package.json and the version of Creator that it names. */
export interface ProjectVersion {
  readonly project: string;
  readonly manifest: Document;
  readonly version: string;
}

/** Reads each project's version, and says what is wrong with every one that cannot be read. */
export function readVersions(projects: readonly string[]): { versions: ProjectVersion[]; problems: LocatedProblem[] } {
  const problems: LocatedProblem[] = [];
  const versions = projects.flatMap((project) => {
    try {
      const manifest = readJson(join(project, "package.json"));
      const version = fieldAt(manifest.value, "creator", "version");
      if (typeof version === "string") return [{ project, manifest, version }];
      return refuseField(manifest, VERSION_FIELD, "no-version", 'A project must name its Creator, as text: "3.8.8".');
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      problems.push(...error.problems);
      return [];
    }
  });
  return { versions, problems };
}
