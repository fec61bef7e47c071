/** The largest bound: past it, doubles skip whole numbers. */
export const MAX_BOUND = 9007199254740992;
