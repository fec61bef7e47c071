import { lstatSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { gameJsonSchema } from "@dice/core";
import { refuseAccess } from "../disk/access";
import { writeNew } from "../disk/write";
import { FileError } from "../document/problems";
import { BANNER } from "./banner";
import { BOARD } from "./board";
import { HOLDS } from "./holds";
import { ROLL } from "./roll";
import type { Template } from "./template";

const GAME_FILE = "game.yaml";
const CASES_FILE = "game.cases.yaml";
const SCHEMA_FILE = "game.schema.json";

/** The games to start from: one roll, a banner with pity, a board, and a game in which dice are held. */
export const STARTER_KINDS = ["roll", "banner", "board", "holds"] as const;

export type StarterKind = (typeof STARTER_KINDS)[number];

const TEMPLATES: Readonly<Record<StarterKind, Template>> = { roll: ROLL, banner: BANNER, board: BOARD, holds: HOLDS };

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
export function writeStarter(folder: string, kind: StarterKind = "roll"): Starter {
  const { game, cases } = TEMPLATES[kind];
  const starter = { game: join(folder, GAME_FILE), cases: join(folder, CASES_FILE), schema: join(folder, SCHEMA_FILE) };
  const contents = new Map([
    [starter.game, `# yaml-language-server: $schema=${SCHEMA_FILE}\n\n${game}`],
    [starter.cases, `# Run with: dice test ${CASES_FILE}\ngame: ${GAME_FILE}\n\n${cases}`],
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
