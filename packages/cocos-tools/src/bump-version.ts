import { editValue, FileError, writeAtomic } from "@dice/files";
import { CocosError } from "./cocos-error";
import { readVersions, VERSION_FIELD } from "./creator-version";
import { openMonorepo } from "./monorepo";

export interface Bump {
  readonly version: string;
  /** The projects that were on another version. */
  readonly changed: readonly { readonly folder: string; readonly from: string }[];
}

/** Sets `creator.version` in the host, the seed and every game, or in none. No other character of a file changes. */
export async function bumpVersion(folder: string, version: string): Promise<Bump> {
  if (!/^\d+\.\d+\.\d+(-[\da-z.]+)?$/i.test(version)) {
    throw new CocosError(
      "bad-version",
      `${JSON.stringify(version)} is no version of Creator. Write one such as 3.8.8.`,
    );
  }
  const { versions, problems } = readVersions(openMonorepo(folder).projects);
  if (problems.length > 0) throw new FileError(problems);
  const behind = versions.filter((project) => project.version !== version);
  const edits = await Promise.all(
    behind.map(async ({ manifest }) => ({ manifest, text: await editValue(manifest, VERSION_FIELD, version) })),
  );

  let written = 0;
  try {
    for (const { manifest, text } of edits) {
      writeAtomic(manifest.file, text);
      written++;
    }
  } catch (error) {
    for (const { manifest } of edits.slice(0, written)) writeAtomic(manifest.file, manifest.text);
    throw error;
  }
  return { version, changed: behind.map(({ project, version: from }) => ({ folder: project, from })) };
}
