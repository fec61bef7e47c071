import { readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { readBytes } from "../disk/read";
import { refuse } from "../document/problems";
import { type Archive, isLitter, MAX_PACK_FILES, MAX_PACK_SIZE, TOO_LARGE, TOO_MANY } from "./archive";

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;

/** The files under a folder's `data`, and under the `data` of each folder in it. Links are followed. */
export function openFolder(root: string): Archive {
  const names: string[] = [];
  let seen = 0;

  function walk(folder: string, ancestors: readonly string[]): void {
    const real = realpathSync(join(root, folder));
    if (ancestors.includes(real)) return;
    for (const entry of readdirSync(real, { withFileTypes: true })) {
      const name = folder + entry.name;
      if (++seen > MAX_PACK_FILES) refuse({ file: root }, "limit", TOO_MANY);
      if (isLitter(name)) continue;
      const target = entry.isSymbolicLink() ? statSync(join(root, name), { throwIfNoEntry: false }) : entry;
      if (target?.isDirectory()) walk(`${name}/`, [...ancestors, real]);
      else if (target?.isFile()) names.push(name);
    }
  }

  for (const name of readdirSync(root).filter((name) => !isLitter(name))) {
    const data = name.toLowerCase() === "data" ? name : `${name}/data`;
    if (isFolder(join(root, name)) && isFolder(join(root, data))) walk(`${data}/`, []);
  }
  return {
    names,
    read(wanted) {
      let size = 0;
      return new Map(
        wanted.map((name) => {
          const bytes = readBytes(join(root, name));
          size += bytes.length;
          return size > MAX_PACK_SIZE ? refuse({ file: root }, "limit", TOO_LARGE) : [name, bytes];
        }),
      );
    },
  };
}
