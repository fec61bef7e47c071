export const MAX_DICE = 1000;

/** Different faces in one dice set. */
export const MAX_FACES = 10_000;

/** Rules and choices, over all phases. */
export const MAX_RULES = 100_000;

export const MAX_RESULT_SLOTS = 1000;

/** Dice that may be showing when a player selects among them. */
export const MAX_SELECTED_FROM = 16;

/** The same for a choice with this many combinations of picks. Each is tried with every selection, so twice as many allow one die fewer. */
export function mostSelectedFrom(picks: number): number {
  return MAX_SELECTED_FROM - Math.ceil(Math.log2(picks));
}

/** Combinations of one choice's picks. */
export const MAX_PICKS = 10_000;

/** Counters in one list. */
export const MAX_LIST_ENTRIES = 1000;

/** The faces, picks and counters that all of a config's ranges stand for. */
export const MAX_RANGE_ENTRIES = 100_000;

/** Characters in one title, label or cell of a pay table. */
export const MAX_TEXT_LENGTH = 400;

export const MAX_PAY_LINES = 200;

/** Steps in one call. */
export const MAX_STEPS = 100_000;

/** Dice thrown in one call, all of which its result has to hold. */
export const MAX_THROWN = 5_000_000;

/** Suggestions cost a search each, so a config with more problems than this gets none for the rest. */
export const MOST_SUGGESTIONS = 100;

/** The version of configs and states that this release writes. */
export const FORMAT_VERSION = 1;

/** The version of built games that this release writes. It stores formulas otherwise than version 2, and plays alike. */
export const BUILT_VERSION = 3;

/**
 * The version by which games play, and of the traces that they write. A built game or a trace of version 1 is played as it was written:
 * with every weight rounded to six decimals, and with no number on a face such as "+1".
 */
export const PLAY_VERSION = 2;

/** The name by which `go_to` reaches the first step's dice and rules. */
export const START_ID = "start";

export const MIN_SEATS = 2;
export const MAX_SEATS = 8;
