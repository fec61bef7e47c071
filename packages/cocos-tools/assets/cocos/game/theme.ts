import type { Theme } from "../framework/sdk";

/**
 * The skin variables that differ from the framework's, such as "color.primary", "size.corner" or "text.login".
 * For Chinese texts, spread `chinese` of "../framework/sdk/chinese" into it.
 */
export const theme: Theme = {};
