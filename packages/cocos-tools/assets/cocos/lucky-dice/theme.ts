import type { Theme } from "../framework/sdk";

export const theme: Theme = { "text.title": "Lucky Dice" };
