import { Game, game } from "cc";
import type { Unsubscribe } from "../core/event-bus";
import type { Session } from "../platform/session";

/** Tells a client when the app goes to the background and when it comes back. */
export function followVisibility({ hide, show }: Pick<Session, "hide" | "show">): Unsubscribe {
  game.on(Game.EVENT_HIDE, hide);
  game.on(Game.EVENT_SHOW, show);
  return () => {
    game.off(Game.EVENT_HIDE, hide);
    game.off(Game.EVENT_SHOW, show);
  };
}
