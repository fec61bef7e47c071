import type { BuiltGame, Game } from "../game";
import { FORMAT_VERSION } from "../limits";

/** A loaded game as JSON for `compileGame`, which needs no validator and no parser. */
export function buildGame({ configHash, config, engine }: Game): BuiltGame {
  const formulas = Object.fromEntries(engine.formulas);
  return JSON.parse(JSON.stringify({ formatVersion: FORMAT_VERSION, configHash, config, formulas }));
}
