import type { GameSetup } from "@dice/cocos-adapter/cc";
import type { RoomState, Theme } from "@dice/cocos-adapter/sdk";
import { sys } from "cc";
import { matchWarning } from "../game/match-captions";
import { createLuckyDice } from "../game/module";
import type { Timer } from "../game/playback";
import { drawSeats } from "./seats";
import { LuckyDiceTable } from "./table";
import { drawToolbar } from "./toolbar";
import { languageOf } from "./watch-screen";

const timeout: Timer = (delay, task) => {
  const timer = setTimeout(task, delay);
  return () => clearTimeout(timer);
};

/** The game and its slots, for `launch`. `after` paces the show. */
export function luckyDice(
  theme: Theme,
  after = timeout,
): Pick<GameSetup, "game" | "slots" | "theme" | "warningBefore"> {
  const game = createLuckyDice(after, { language: languageOf(theme.language), memory: sys.localStorage });
  let room: RoomState | undefined;
  let showSeats = () => {};
  let togglePayTable = () => {};
  const onEnter: typeof game.onEnter = (context) => {
    context.room.subscribe((changed) => {
      room = changed;
      showSeats();
    });
    game.onEnter(context);
  };
  return {
    theme,
    game: { ...game, onEnter },
    warningBefore: (action) => matchWarning(game.serialize(), action),
    slots: {
      "room.toolbar": (node, painter) => drawToolbar(painter, node, game, () => togglePayTable()),
      "room.seats": (node, painter) => {
        showSeats = drawSeats(painter, node, game, () => room);
      },
      "room.table": (node, painter) => {
        togglePayTable = node.addComponent(LuckyDiceTable).bind(game, painter);
      },
    },
  };
}
