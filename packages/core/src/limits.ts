export const MAX_DICE = 100;

/** Different faces in one dice set. */
export const MAX_FACES = 256;

export const MAX_RULES = 100_000;

export const MAX_RESULT_SLOTS = 1000;

/** The version of configs, built games, states and traces that this release writes. */
export const FORMAT_VERSION = 1;
