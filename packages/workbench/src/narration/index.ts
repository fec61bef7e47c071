// A call in words, as data: the command prints it, and the playground shows it. Nothing here needs Node.
export { amounts } from "./amounts";
export { waitingPassage } from "./choice-lines";
export { type Call, narrator } from "./narrator";
export { standingLines } from "./state-lines";
export type { Line, Passage, Phrase, Span, Tone } from "./story";
