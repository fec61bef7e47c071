import type { CallView, Turn } from "@dice/server/route";
import type { Heist, SlapDown } from "./mini-games";
import type { Scene } from "./presenter";
import { type Voice, withoutZeros } from "./voice";

export type Caption = [headline: string, detail: string];

/** Of all that was said since the player last acted, this much is shown. */
const MOST_SAID = 3;

function saidIn(turns: readonly Turn[], voice: Voice): string[] {
  let said: string[] = [];
  for (const { choiceId, words } of turns) said = choiceId === null ? said.concat(voice.of(words)?.said ?? []) : [];
  return said.slice(-MOST_SAID);
}

/** Sentences follow each other, and mere names are set apart. */
export function joinSentences(parts: readonly string[]): string {
  return parts.reduce((text, part) => text + (text === "" ? "" : /[.!?。！？]$/.test(text) ? " " : " · ") + part, "");
}

/** The name of the last mode that the round started. */
function modeName({ turns }: Scene, voice: Voice): string {
  return turns.reduce((name, { words }) => voice.of(words)?.mode ?? name, "");
}

function miniGameCaption(scene: Scene, game: SlapDown | Heist, voice: Voice): Caption {
  const { phrases } = voice;
  const ended = scene.phase === "returning" ? voice.amounts(scene.won, "+") : "";
  const name = modeName(scene, voice);
  if (game.kind === "treasure_heist") return ended ? [ended, phrases.heistWon] : [name, phrases.heistHint];
  const last = game.slaps[game.slaps.length - 1];
  const outcome = phrases.slaps.get(last ?? "");
  if (ended) return [ended, (last === "miss" && outcome) || phrases.potTaken];
  return [game.doubled ? `${name} ×2` : name, last === null ? phrases.slapComing : (outcome ?? phrases.slapHint)];
}

/** What the round won, and why it is over. */
function endingCaption(scene: Scene, lastCall: CallView | null, voice: Voice): Caption {
  const { phrases } = voice;
  const words = voice.of(lastCall?.words);
  const said = saidIn(scene.turns, voice);
  const story = (said.length > 0 ? said : (words?.ending ?? [])).concat(words?.ranOut ? phrases.ranOut : []);
  const winnings = voice.amounts(withoutZeros(scene.won), "+");
  const mode = scene.turns.some(({ modeKey }) => modeKey) ? modeName(scene, voice) : "";
  if (winnings) return [winnings, joinSentences(story) || mode];
  return [mode || phrases.noWin, joinSentences(story)];
}

/** The words around the dice. `lastCall` is the one that is being shown, or was shown last. */
export function captionOf(
  scene: Scene,
  lastCall: CallView | null,
  miniGame: SlapDown | Heist | null,
  voice: Voice,
): Caption {
  const { phrases } = voice;
  if (miniGame) return miniGameCaption(scene, miniGame, voice);
  const story = joinSentences(saidIn(scene.turns, voice));
  switch (scene.phase) {
    case "lucky":
      return [phrases.lucky, phrases.luckyHint];
    case "mode":
      return [modeName(scene, voice), phrases.modeHint];
    case "choice":
      return [voice.of(scene.choice?.words)?.phase ?? "", story];
    case "rolling":
      return [phrases.rolling, story];
    case "returning":
    case "ready":
      return scene.turns.length > 0 ? endingCaption(scene, lastCall, voice) : [phrases.invitation, ""];
  }
}
