import { type Client, type RoomState, viewToSeat } from "@dice/cocos-adapter";
import { matchWarning } from "../game/match-captions";
import type { LuckyDice } from "../game/module";
import { type Screen, screenOf } from "../game/screen";
import { byId, make, reconcile } from "./dom";
import { t } from "./language";
import { die } from "./pieces";
import { popups, report } from "./popups";

function seatCard(room: RoomState, seat: number, last: Screen["neighbours"][number]): HTMLElement {
  const player = room.players.find((seated) => seated.seat === seat);
  if (!player) return make("li", "seat free", t("Free seat"));
  const mine = seat === room.mySeat;
  const playing = mine ? t("You") : (last?.line ?? t("Playing"));
  const state = !player.online ? t("Away") : room.playing ? playing : player.ready ? t("Ready") : t("Not ready");
  return make(
    "li",
    `seat${mine ? " mine" : ""}${player.online ? "" : " away"}`,
    make("bdi", "name", player.nickname),
    make("span", "hint", state),
    make("div", "dice small", ...(last?.dice.map(die) ?? [])),
  );
}

function drawVote({ vote, players, mySeat }: RoomState): void {
  byId("vote").hidden = !vote;
  if (!vote) return;
  const caller = make("bdi", "", players.find(({ seat }) => seat === vote.seat)?.nickname ?? "");
  byId("vote-text").replaceChildren(
    caller,
    t(
      " called a vote to dissolve the room: {} of {} agree. It passes in a minute unless someone objects.",
      vote.agreed.length,
      players.length,
    ),
  );
  byId("agree").hidden = vote.agreed.includes(mySeat);
}

/** The seats, readying, leaving and the vote on dissolving. */
export function bindRoom(client: Client, game: LuckyDice): void {
  const isReady = (room: RoomState | null) => room?.players.some(({ seat, ready }) => ready && seat === room.mySeat);

  function draw(): void {
    const room = client.room.value;
    if (!room) return;
    const neighbours = screenOf(game.serialize())?.neighbours ?? [];
    const seats = Array.from({ length: room.seatcount }, (_, view) => viewToSeat(room.mySeat, view, room.seatcount));
    reconcile(
      byId("seats"),
      seats.map((seat) => seatCard(room, seat, neighbours[seat])),
    );
    byId("roomcode").textContent = room.roomcode;
    byId("waiting").hidden = room.playing;
    byId("ready").textContent = isReady(room) ? t("Not yet") : t("Ready");
    byId("dissolve").hidden = !room.playing && room.ownerid !== client.player.value?.playerid;
    drawVote(room);
  }

  byId("ready").onclick = () => report(client.setReady(!isReady(client.room.value)));
  byId("leave").onclick = async () => {
    const text = matchWarning(game.serialize(), "leave");
    const question = { title: t("Leave the match?"), confirm: t("Leave"), cancel: t("Stay") };
    if (!text || (await popups.dialog({ ...question, text }))) await report(client.leaveRoom());
  };
  byId("agree").onclick = () => report(client.voteDissolve(true));
  byId("object").onclick = () => report(client.voteDissolve(false));
  byId("dissolve").onclick = async () => {
    const room = client.room.value;
    const after =
      matchWarning(game.serialize(), "dissolve") ?? t("Everyone goes back to the lobby and keeps their winnings.");
    const question =
      room?.playing && room.players.length > 1
        ? {
            title: t("Call a vote to dissolve the room?"),
            text: t(
              "One objection ends the vote. It passes when all agree, or after a minute with no objection. {}",
              after,
            ),
            confirm: t("Call the vote"),
          }
        : { title: t("Dissolve the room?"), text: after, confirm: t("Dissolve") };
    if (await popups.dialog({ ...question, cancel: t("Stay") })) await report(client.dissolveRoom());
  };
  client.room.subscribe(draw);
  game.subscribe(draw);
}
