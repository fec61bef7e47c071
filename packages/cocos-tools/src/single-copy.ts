import { existsSync, realpathSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import type { ProjectVersion } from "./creator-version";
import { entriesIn } from "./folders";
import { fieldAt } from "./json-file";
import { type Finding, finding, type Monorepo } from "./monorepo";

/** Large, and made by the editor. */
const CACHES = ["library", "temp", "build", "local"];

/** The `@dice/*` in a node_modules, and in those of its packages. Links are listed but not entered. */
function copiesInModules(modules: string): string[] {
  const inside = (folder: string) => entriesIn(folder).filter(({ name }) => !name.startsWith("."));
  const own = inside(join(modules, "@dice")).map(({ name }) => join(modules, "@dice", name));
  const nestedIn = (folder: string): string[] =>
    inside(folder)
      .filter((entry) => entry.isDirectory())
      .flatMap(({ name }) =>
        name.startsWith("@") ? nestedIn(join(folder, name)) : copiesInModules(join(folder, name, "node_modules")),
      );
  return [...own, ...nestedIn(modules)];
}

function copiesBelow(folder: string, projects: readonly string[]): string[] {
  return entriesIn(folder).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.name === "node_modules") return copiesInModules(path);
    const skipped = entry.name.startsWith(".") || (projects.includes(folder) && CACHES.includes(entry.name));
    return !skipped && (entry.isDirectory() || projects.includes(path)) ? copiesBelow(path, projects) : [];
  });
}

function declaredCopies({ manifest }: ProjectVersion): Finding[] {
  return ["dependencies", "devDependencies"].flatMap((path) =>
    Object.keys(fieldAt(manifest.value, path) ?? {})
      .filter((name) => name.startsWith("@dice/"))
      .map((name) => ({
        ...finding(
          "error",
          "second-copy",
          manifest.file,
          `${name} would be installed a second time. Only the root may depend on it.`,
        ),
        ...manifest.locate(path),
        path,
      })),
  );
}

/** Finds every way in which a game could run another `@dice/*` than the root's, or none. */
export function checkSingleCopy({ root, projects }: Monorepo, versions: readonly ProjectVersion[]): Finding[] {
  const scope = join(root, "node_modules", "@dice");
  const adapter = join(scope, "cocos-adapter");
  const second = "This is a second copy, which updates at the root do not reach. Remove it.";
  const findings = copiesBelow(root, projects)
    .filter((copy) => dirname(copy) !== scope)
    .map((copy) => finding("error", "second-copy", copy, second))
    .concat(versions.flatMap(declaredCopies));
  if (!existsSync(adapter)) {
    const advice =
      'This is not installed. Run "npm install" in a clone, or "dice cocos install FOLDER" the first time.';
    findings.push(finding("warning", "not-installed", adapter, advice));
  } else if (realpathSync(adapter).split(sep).includes(".pnpm")) {
    const advice = "Creator cannot follow pnpm's nested layout through a linked framework. Install with npm.";
    findings.push(finding("error", "not-flat", adapter, advice));
  }
  return findings;
}
