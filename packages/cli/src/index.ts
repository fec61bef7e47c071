export type { Io } from "./frame/context";
export { runCli } from "./run-cli";
