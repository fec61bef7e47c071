import type { PayLine } from "@dice/server/route";
import type { LuckyDice } from "../game/module";
import { byId, make } from "./dom";

function row({ when, pays }: PayLine): HTMLElement {
  return pays === undefined ? make("h3", "", when) : make("p", "", make("span", "", when), make("b", "", pays));
}

/** What pays, as the server tells it for the config in force. */
export function bindPayTable(game: LuckyDice): void {
  const dialog = byId("pay-table", HTMLDialogElement);
  let drawn: readonly PayLine[] | undefined;
  byId("pays").onclick = () => dialog.showModal();
  game.subscribe(({ payTable }) => {
    if (payTable === drawn) return;
    drawn = payTable;
    byId("pay-lines").replaceChildren(...payTable.map(row));
    byId("pays").hidden = payTable.length === 0;
    if (payTable.length === 0) dialog.close();
  });
}
