import { type Game, type Words, wordsOf } from "@dice/core/runtime";
import type { Worded } from "../route";

/** Of a game's public counters, only this many are put in words, since an answer must fit a frame. */
export const MOST_COUNTERS = 200;

/** Something that a game says, in each of these languages. */
export function worded<Said>(
  game: Game,
  languages: readonly string[],
  say: (words: Words, language: string) => Said,
): Worded<Said> {
  return Object.fromEntries(languages.map((language) => [language, say(wordsOf(game, language), language)]));
}

export function mapWorded<From, To>(all: Worded<From>, change: (own: From, language: string) => To): Worded<To> {
  return Object.fromEntries(Object.entries(all).map(([language, own]) => [language, change(own, language)]));
}
