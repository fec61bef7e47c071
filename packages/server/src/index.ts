export type { ServerLog, ServerLogEntry } from "./log";
export { LUCKY_DICE_ROUTE, type LuckyDiceRoute, type Standing } from "./lucky-dice/contract";
export type { HouseRules } from "./lucky-dice/house-rules";
export type { LedgerEntry } from "./lucky-dice/ledger";
export { type DevServer, type ServerOptions, startServer } from "./start-server";
