import type { RoomListing } from "@dice/protocol";
import { EditBox, type Node } from "cc";
import { isolate } from "../core/log";
import type { Stage } from "./stage";
import { View } from "./view";

const REFRESH_MS = 3000;

/** The list of rooms, and the ways into one. */
export class LobbyScreen extends View {
  protected draw(root: Node, stage: Stage): void {
    const { client, painter, setup, host } = stage;
    const { get, show, write, button, rows } = this.open(root, stage);
    const code = get("code", EditBox);
    const joinTyped = () => this.report(client.joinRoom(code.string));
    code.node.on(EditBox.EventType.EDITING_RETURN, joinTyped);
    button("join", joinTyped);
    button("logout", client.logout);
    button("create", () =>
      isolate(host.log, "game_failed", "The game's roomtype", () => this.report(client.createRoom(setup.roomtype?.()))),
    );

    let page = 0;
    const previous = button("previous", () => turnTo(page - 1));
    const next = button("next", () => turnTo(page + 1));
    const list = rows("rooms").map((row, index) => {
      const listed = (): RoomListing | undefined => client.app.value.rooms[page * list.length + index];
      const enter = row.button("enter", () => this.report(client.joinRoom(listed()?.roomcode ?? "")));
      return () => {
        const room = listed();
        row.show("room", room);
        if (!room) return;
        const { roomcode, owner, playercount, seatcount } = room;
        row.write("owner", owner);
        row.write("detail", `${painter.theme.text("text.room", { code: roomcode })} · ${playercount}/${seatcount}`);
        enter.enable(playercount < seatcount);
      };
    });
    function turnTo(wanted: number): void {
      const { rooms } = client.app.value;
      const last = Math.max(0, Math.ceil(rooms.length / list.length) - 1);
      page = Math.min(wanted, last);
      for (const showRoom of list) showRoom();
      show("noRooms", !rooms.length);
      show("pages", last);
      previous.enable(page > 0);
      next.enable(page < last);
    }
    this.follow(client.app, () => turnTo(page));
    this.follow(client.player, (player) => write("nickname", player?.nickname ?? ""));

    let cancel: () => void;
    function keepListing(): void {
      if (client.app.value.link === "online") void client.listRooms();
      cancel = host.clock.after(REFRESH_MS, keepListing);
    }
    keepListing();
    this.untilErased(() => cancel());
  }
}
