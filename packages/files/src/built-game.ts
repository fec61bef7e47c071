import { buildGame, type Game } from "@dice/core";
import { excessOf, limitsFor } from "./document/limits";
import { refuse } from "./document/problems";

/** The text of a built game. Throws a `FileError` at `file`, its config, if it is too large to be read back. */
export function makeBuiltText(game: Game, file: string): string {
  const text = `${JSON.stringify(buildGame(game))}\n`;
  const { size, tooLarge } = limitsFor(text);
  const excess = Buffer.byteLength(text) > size ? tooLarge : excessOf(text);
  return excess ? refuse({ file }, "limit", excess) : text;
}
