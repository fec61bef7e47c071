export { grouped } from "@dice/formula/host";
export type { Context, DefineCommand } from "./context";
export { isInConfig, problemLine, UsageError } from "./errors";
export { type ExtensionOptions, type OpenGame, openExtensions, openGame, withExtensions } from "./game";
export { decimalNumber, type JsonOptions, listOf, wholeNumber, withBasics } from "./options";
export { checkOutput, jsonOutput, type OutputOptions, textOutput, writeOutput } from "./output";
export { type RequestOptions, requestOf, withRequest } from "./request";
export { table } from "./table";
export { counted, paint, plain } from "./text";
