/** The largest config, sheet or state file, in bytes. */
export const MAX_FILE_SIZE = 16 * 1024 * 1024;

/** How deep lists and objects may nest in a file: well past what a config may hold, and well short of the stack. */
export const MAX_DEPTH = 256;

/**
 * How many signs that start a key or a value a file may have. Memory grows with the values, not with the bytes, and
 * the signs can be counted before any is spent. 100,000 ordinary rules have about two million.
 */
export const MAX_SIGNS = 2_500_000;

/** Counts those signs, and stops just past the limit. */
export function signsIn(text: string): number {
  const sign = /[,:[{]|[-?]\s|^\.\.\./gm;
  let count = 0;
  while (count <= MAX_SIGNS && sign.test(text)) count++;
  return count;
}

/** After this many syntax errors, the rest of a file is not read. */
export const MAX_SYNTAX_ERRORS = 100;

export const TOO_LARGE = "The file is larger than the limit of 16 MiB.";
export const TOO_DEEP = `Lists and objects are nested deeper than the limit of ${MAX_DEPTH}.`;
export const TOO_MANY_VALUES = `There are too many values: commas, colons, opening brackets and list dashes pass the limit of ${MAX_SIGNS}.`;
