/** Combinations of face counts in one dice set. */
export const MAX_COMBINATIONS = 3_000_000;

/** Combinations times rules. */
export const MAX_RULE_TESTS = 1_000_000_000;

/** Combinations, or orders of them, that play differently. */
export const MAX_HANDS = 1_000_000;

/** Ways in which a roll can go, in a game without state. */
export const MAX_PATHS = 5_000_000;

/** Reachable states. */
export const MAX_STATES = 250_000;

/** Ways in which a roll can go, over all states. */
export const MAX_STATE_PATHS = 60_000_000;

/** Moves between states, and different amounts of one resource. */
export const MAX_ENTRIES = 5_000_000;

/** Bits in the denominator of one binomial draw. */
export const MAX_FRACTION_BITS = 65_536;
