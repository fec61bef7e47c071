import type { SeatedPlayer } from "@dice/protocol";
import { type Node, UITransform } from "cc";
import { seatToView } from "../core/seat";
import { SKIN_CONTRACT, type TextName } from "../ui/contract";
import type { Stage } from "./stage";
import { View } from "./view";

function statusOf({ online, ready }: SeatedPlayer, playing: boolean): TextName {
  if (!online) return "text.away";
  if (playing) return "text.playing";
  return ready ? "text.isReady" : "text.notReady";
}

/** The seats, readying, leaving and the vote on dissolving, around the slot for the game's table. */
export class RoomScreen extends View {
  protected draw(root: Node, stage: Stage): void {
    const { client, painter, popups, setup, slots } = stage;
    const { theme } = painter;
    const seatsWidth = Math.min(theme.get("size.seats"), 600);
    const extra = seatsWidth - SKIN_CONTRACT.sizes["size.seats"];
    // The table is sized before it joins the scene, since that is when its slot is filled.
    root.active = false;
    const { get, show, write, button, rows } = this.open(root, stage);
    for (const box of get("seats", UITransform).getComponentsInChildren(UITransform)) box.width += extra;
    get("room.table", UITransform).width -= extra;
    for (const name of ["seats", "room.table", "ready"]) {
      const { node } = get(name, UITransform);
      node.setPosition(node.position.x + extra / 2, node.position.y);
    }
    show("seats", seatsWidth);
    root.active = true;
    this.untilErased(
      slots.watch("room.seats", (gamesOwn) => {
        for (const name of ["cards", "others"]) show(name, !gamesOwn);
      }),
    );

    let isReady: boolean | undefined;
    const confirm = (text: string) => popups.dialog({ text, cancel: theme.get("text.cancel") });
    button("dissolve", () => {
      const question = [theme.get("text.askDissolve"), setup.warningBefore?.("dissolve")].filter(Boolean).join("\n");
      return confirm(question).then((sure) => sure && this.report(client.dissolveRoom()));
    });
    button("leave", () => {
      const warning = setup.warningBefore?.("leave");
      const leave = () => this.report(client.leaveRoom());
      return warning ? confirm(warning).then((sure) => sure && leave()) : leave();
    });
    button("refuse", () => this.report(client.voteDissolve(false)));
    const agree = button("agree", () => this.report(client.voteDissolve(true)));
    const ready = button("ready", () => this.report(client.setReady(!isReady)));

    this.follow(client.room, (room) => {
      if (!room) return;
      const { players, mySeat, playing, vote } = room;
      const at = (wanted: number) => players.find(({ seat }) => seat === wanted);
      const viewOf = ({ seat }: SeatedPlayer) => seatToView(mySeat, seat, room.seatcount, setup.profile);
      const unlisted = players.slice().sort((one, other) => viewOf(one) - viewOf(other));
      for (const card of rows("cards")) {
        const player = unlisted.shift();
        card.show("seat", player);
        if (!player) continue;
        card.write("nickname", player.nickname);
        card.write("status", theme.get(statusOf(player, playing)));
      }
      write("others", unlisted.length ? `+${unlisted.length}` : "");
      write("title", theme.text("text.room", { code: room.roomcode }));
      isReady = at(mySeat)?.ready;
      ready.label.string = theme.get(isReady ? "text.cancelReady" : "text.ready");
      show("ready", !playing);
      show("dissolve", playing || room.ownerid === client.player.value?.playerid);
      show("vote", vote);
      if (!vote) return;
      const name = at(vote.seat)?.nickname ?? "";
      write("tally", theme.text("text.vote", { name, agreed: vote.agreed.length, all: players.length }));
      agree.enable(!vote.agreed.includes(mySeat));
    });
  }
}
