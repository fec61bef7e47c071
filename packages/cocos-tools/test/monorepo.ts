import { mkdirSync, mkdtempSync, readFileSync, readlinkSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { onTestFinished } from "vitest";
import "../copy-example";
import { compressUuid, initMonorepo, newGame } from "../src";
import { walk } from "../src/folders";

export const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));

export function put(file, content) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, typeof content === "string" || content instanceof Uint8Array ? content : JSON.stringify(content));
}

/** An empty folder for one test, with a space and Chinese in its path. */
export function scratch() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "dice 棋牌-")));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** A monorepo with these games. Gives the path of a name in it. */
export function monorepo(...games) {
  const { root } = initMonorepo(join(scratch(), "repo"), { host: "host" });
  for (const name of games) newGame(root, name);
  return (path = "") => join(root, path);
}

/** Everything in a folder, to show that nothing changed. */
export function snapshot(folder) {
  const contentOf = (path, entry) =>
    entry.isFile() ? readFileSync(path, "latin1") : entry.isSymbolicLink() ? readlinkSync(path) : null;
  return Object.fromEntries(
    Array.from(walk(folder), ({ path, entry }) => [relative(folder, path), contentOf(path, entry)]),
  );
}

/** A project's assets as the editor sees them, through the link. */
export function assetsOf(project) {
  const through = (folder) =>
    Array.from(walk(folder)).flatMap(({ path, entry }) => [path, ...(entry.isSymbolicLink() ? through(path) : [])]);
  return through(join(project, "assets"));
}

/** The uuids and object ids that a project does not share through a link. */
export function ownIds(project) {
  const files = Array.from(walk(join(project, "assets")), ({ path }) => path);
  return [
    readJson(join(project, "package.json")).uuid,
    ...files.filter((file) => file.endsWith(".meta")).map((file) => readJson(file).uuid),
    ...files
      .filter((file) => file.endsWith(".scene"))
      .flatMap((file) =>
        readJson(file)
          .slice(2)
          .flatMap(({ _id }) => _id ?? []),
      ),
  ];
}

/** Missing and orphaned metas, repeated uuids, and references that lead nowhere. */
export function faultsOf(project) {
  const paths = assetsOf(project);
  const faults = paths.filter((path) => !paths.includes(path.endsWith(".meta") ? path.slice(0, -5) : `${path}.meta`));
  const metas = paths.filter((path) => path.endsWith(".meta")).map(readJson);
  const uuids = metas.flatMap((meta) => [meta, ...Object.values(meta.subMetas)]).map(({ uuid }) => uuid);
  const scripts = metas.filter(({ importer }) => importer === "typescript").map(({ uuid }) => compressUuid(uuid));
  faults.push(...uuids.filter((uuid, at) => uuids.indexOf(uuid) !== at));
  for (const file of paths.filter((path) => /\.(scene|prefab|meta)$/.test(path))) {
    const objects = readJson(file);
    JSON.stringify(objects, (key, value) => {
      const dangling =
        (key === "__id__" && !objects[value]) ||
        (/^(__uuid__|redirect|imageUuidOrDatabaseUri)$/.test(key) && !uuids.includes(value)) ||
        (key === "__type__" && !value.startsWith("cc.") && !scripts.includes(value));
      if (dangling) faults.push(`${file}: ${key} ${value}`);
      return value;
    });
    if (file.endsWith(".scene") && objects[1]._id !== readJson(`${file}.meta`).uuid) faults.push(`${file}: _id`);
  }
  return faults;
}
