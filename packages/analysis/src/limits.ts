/** Combinations of face counts in one dice set. */
export const MAX_COMBINATIONS = 1_000_000;

/** Ways to add one more die to a combination, where the dice are unlike. */
export const MAX_MERGES = 5_000_000;

/** Combinations times rules. */
export const MAX_RULE_TESTS = 150_000_000;

/** Combinations, or orders of them, that play differently. */
export const MAX_HANDS = 500_000;

/** Ways in which a roll can go, in a game without state. */
export const MAX_PATHS = 5_000_000;

/** Reachable states. */
export const MAX_STATES = 250_000;

/** Ways in which a roll can go, over all states. */
export const MAX_STATE_PATHS = 20_000_000;

/** Moves between states. */
export const MAX_MOVES = 4_000_000;

/** Different amounts, over all resources. */
export const MAX_AMOUNTS = 1_000_000;

/** Bits in the denominator of one binomial draw. */
export const MAX_FRACTION_BITS = 65_536;
