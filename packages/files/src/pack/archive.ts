/** The files of a folder or a zip, by their paths in it, with `/` between the parts. */
export interface Archive {
  readonly names: readonly string[];
  read(names: readonly string[]): Map<string, Uint8Array>;
}

/** The most that a pack's definitions may come to, unpacked. */
export const MAX_PACK_SIZE = 16 * 1024 * 1024;
export const TOO_LARGE = "The pack's definitions come to more than the limit of 16 MiB.";

export const MAX_PACK_FILES = 65_535;
export const TOO_MANY = `The pack has more than the limit of ${MAX_PACK_FILES} files.`;

/** What macOS and version control leave in a pack. */
export function isLitter(name: string): boolean {
  return /(?:^|\/)(?:__MACOSX|\.git|\._[^/]*)(?:\/|$)/.test(name);
}
