export { readBytes, readDocument, readText } from "./disk/read";
export { writeAtomic, writeNew } from "./disk/write";
export * from "./document";
export { type Difference, firstDifference } from "./first-difference";
export { type LoadedExtensions, readExtensions } from "./read-extensions";
export { type ConfigFile, configOf, type FileEdit, type GameFile, gameOf, readGame } from "./read-game";
