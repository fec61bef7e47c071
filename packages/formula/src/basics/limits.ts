/** The longest formula, in characters. */
export const MAX_FORMULA_LENGTH = 10_000;

/** How deep brackets, providers, conditions and matchers may nest. */
export const MAX_NESTING = 64;
