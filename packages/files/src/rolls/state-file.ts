import { existsSync } from "node:fs";
import { type Game, type GameState, initialState, stateProblems } from "@dice/core";
import { readText } from "../disk/read";
import { writeAtomic } from "../disk/write";
import { parseJson } from "../document/json";
import { FileError, locateProblems, refuse } from "../document/problems";

/** One player's state on disk: a plain `GameState` as JSON. */
export interface StateFile {
  /** What the file held, or a new player's state if there was no file. */
  readonly state: GameState;
  /** Writes atomically. Refuses if another program has changed the file, and keeps fields that are not the engine's. */
  save(state: GameState): void;
}

function isState(value: unknown): value is GameState {
  return stateProblems(value).length === 0;
}

function parseState(text: string, file: string): GameState {
  const { value, locate } = parseJson(text, file);
  if (isState(value)) return value;
  throw new FileError(locateProblems(stateProblems(value), (path) => locate(path.replace(/^state\.?/, ""))));
}

/** Reads a state file, if there is one. Throws a `FileError` with all that is damaged. */
export function openStateFile(file: string, game: Game): StateFile {
  const onDisk = (): string | undefined => (existsSync(file) ? readText(file) : undefined);
  let known = onDisk();
  const first = known === undefined ? initialState(game) : parseState(known, file);
  let saved = first;
  return {
    state: first,
    save(state) {
      if (state === saved) return;
      if (onDisk() !== known)
        refuse({ file }, "unwritable", "Another program has changed this state, so it is left as it is.");
      const text = `${JSON.stringify({ ...first, ...state }, null, 2)}\n`;
      writeAtomic(file, text);
      known = text;
      saved = state;
    },
  };
}
