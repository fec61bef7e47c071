// Checking provably fair rolls. This entry is pure: it needs no database, and runs in a browser.
export type { ExportedCall, ExportedRolls, ExportedSeed } from "./fair/exported";
export { type Verification, type VerifyOptions, verifyRolls } from "./fair/verify-rolls";
export { HostError } from "./model/host-error";
export { fairRandom, hashSeed } from "./play/seeds";
