import type { Theme } from "../framework/sdk";

/** The skin variables that differ from the framework's, such as "color.primary", "size.corner" or "text.login". */
export const theme: Theme = {};
