export { inspectPack, type LocatedPackProblem, type PackFile, readPack } from "./read-pack";
