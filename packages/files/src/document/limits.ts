/** The largest config, sheet or state file, in bytes. */
export const MAX_FILE_SIZE = 16 * 1024 * 1024;

/** How deep lists and objects may nest in a file: well past what a config may hold, and well short of the stack. */
export const MAX_DEPTH = 256;

/** After this many syntax errors, the rest of a file is not read. */
export const MAX_SYNTAX_ERRORS = 100;

export const TOO_LARGE = "The file is larger than the limit of 16 MiB.";
export const TOO_DEEP = `Lists and objects are nested deeper than the limit of ${MAX_DEPTH}.`;
