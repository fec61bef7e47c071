import type { Painter } from "@dice/cocos-adapter/cc";
import { Node } from "cc";
import type { LuckyDice } from "../game/module";
import type { Language } from "../game/phrases";
import type { Step } from "../game/presenter";
import { type Screen, screenOf } from "../game/screen";

/** The table speaks the theme's language, if it knows it. */
export const languageOf = (themeLanguage = "en"): Language => (/^zh\b/i.test(themeLanguage) ? "zh" : "en");

/** Calls `show` now and after each change of the game, until the node is destroyed. No screen means no game yet. */
export function watchScreen(
  painter: Painter,
  node: Node,
  game: LuckyDice,
  show: (screen: Screen | null, step?: Step) => void,
): void {
  game.setLanguage(languageOf(painter.theme.get("language")));
  const stop = game.subscribe((view, step) => show(screenOf(view), step));
  node.once(Node.EventType.NODE_DESTROYED, stop);
}
