import { lstatSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { gameJsonSchema } from "@dice/core";
import { refuseAccess } from "../disk/access";
import { writeNew } from "../disk/write";
import { FileError } from "../document/problems";
import { CASES, CASES_FILE, GAME, GAME_FILE, SCHEMA_FILE } from "./templates";

/** The paths of a starter's files. */
export interface Starter {
  readonly game: string;
  readonly cases: string;
  readonly schema: string;
}

function taken(files: readonly string[]): FileError {
  const message = "This file already exists, so nothing was written. Name another folder.";
  return new FileError(files.map((file) => ({ code: "unwritable", path: "", message, file })));
}

/** Writes a small game, its tests and its schema into a folder: all three or, if any of the names is taken, none. */
export function writeStarter(folder: string): Starter {
  const starter = { game: join(folder, GAME_FILE), cases: join(folder, CASES_FILE), schema: join(folder, SCHEMA_FILE) };
  const contents = new Map([
    [starter.game, GAME],
    [starter.cases, CASES],
    [starter.schema, `${JSON.stringify(gameJsonSchema(), null, 2)}\n`],
  ]);
  const written: string[] = [];
  try {
    mkdirSync(folder, { recursive: true });
    const existing = Array.from(contents.keys()).filter((file) => lstatSync(file, { throwIfNoEntry: false }));
    if (existing.length > 0) throw taken(existing);
    for (const [file, content] of contents) {
      if (!writeNew(file, content)) throw taken([file]);
      written.push(file);
    }
  } catch (error) {
    for (const file of written) rmSync(file);
    refuseAccess(folder, "write", error);
  }
  return starter;
}
