import { type BuiltGame, buildGame, ConfigError, compileGame, type Extensions, type Game, loadGame } from "@dice/core";
import { isRecord } from "@dice/formula/runtime";
import { excessOf, limitsFor } from "./document/limits";
import { refuse } from "./document/problems";

/** The text of a built game. Throws a `FileError` at `file`, its config, if it is too large to be read back. */
export function makeBuiltText(game: Game, file: string): string {
  const text = `${JSON.stringify(buildGame(game))}\n`;
  const { size, tooLarge } = limitsFor(text);
  const excess = Buffer.byteLength(text) > size ? tooLarge : excessOf(text);
  return excess ? refuse({ file }, "limit", excess) : text;
}

/** Whether JSON is meant as a built game. Loading it checks the rest. */
export function isBuilt(value: unknown): value is BuiltGame {
  return isRecord(value) && "configHash" in value && "config" in value;
}

/**
 * An extension's schema may transform its fields, and a built game holds what came out, which must not go through it
 * again. So with extensions it is compiled as the runtime does, and the schema only explains damage.
 */
export function loadBuilt(built: BuiltGame, extensions: Extensions = {}): Game {
  if (Object.keys(extensions).length === 0) return loadGame(built);
  try {
    return compileGame(built, extensions);
  } catch (error) {
    if (error instanceof ConfigError) throw error;
    return loadGame(built, extensions);
  }
}
