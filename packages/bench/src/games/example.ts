import { fileURLToPath } from "node:url";
import type { Game } from "@dice/core";
import { readGame } from "@dice/files";

export function examplePath(name: string): string {
  return fileURLToPath(new URL(`../../../../examples/games/${name}`, import.meta.url));
}

export async function exampleGame(name: string): Promise<Game> {
  return (await readGame(examplePath(name))).game;
}

/** One of the small games whose right answers are known. */
export async function fixtureGame(name: string): Promise<Game> {
  return (await readGame(fileURLToPath(new URL(`../../../analysis/test/fixtures/${name}.yaml`, import.meta.url)))).game;
}
