import type { RoomListing } from "@dice/protocol";
import type { Node } from "cc";
import { isolate } from "../core/log";
import type { Stage } from "./stage";
import { View } from "./view";

const REFRESH_MS = 3000;
const ROOMS_A_PAGE = 5;

/** The list of rooms, and the ways into one. */
export class LobbyScreen extends View {
  protected draw(root: Node, stage: Stage): void {
    const { client, painter, setup, host } = stage;
    const { theme } = painter;
    const name = painter.label(root, "", [-220, 310, 800, 60], { size: "size.heading", left: true });
    this.follow(client.player, (player) => {
      name.string = player?.nickname ?? "";
    });
    painter.button(root, theme.get("text.logout"), [530, 310, 180], client.logout);

    const create = () =>
      isolate(host.log, "game_failed", "The game's roomtype", () => this.report(client.createRoom(setup.roomtype?.())));
    const join = () => this.report(client.joinRoom(code.string));
    painter.button(root, theme.get("text.create"), [430, 205, 380], create, true);
    const code = painter.field(root, theme.get("text.code"), [360, 110, 240], join);
    painter.button(root, theme.get("text.join"), [555, 110, 130], join);
    this.slot(root, "lobby.side", [430, -115, 380, 330]);

    this.drawRooms(root, stage);
    this.keepListing(stage);
  }

  private drawRooms(root: Node, { client, painter }: Stage): void {
    const { theme } = painter;
    let page = 0;
    const showRows = painter.region(root, [-205, 0, 830, 500], (list, rooms: readonly RoomListing[]) => {
      if (rooms.length === 0)
        painter.label(list, theme.get("text.noRooms"), [0, 205, 800, 60], { color: "color.hint" });
      rooms.forEach(({ roomcode, owner, playercount, seatcount }, index) => {
        const row = painter.panel(list, [0, 205 - 98 * index, 830, 86]);
        const detail = `${theme.text("text.room", { code: roomcode })} · ${playercount}/${seatcount}`;
        painter.label(row, owner, [-215, 0, 350, 70], { left: true });
        painter.label(row, detail, [110, 0, 280, 70], { size: "size.hint", color: "color.hint" });
        const join = () => this.report(client.joinRoom(roomcode));
        painter.button(row, theme.get("text.join"), [335, 0, 130], join).enable(playercount < seatcount);
      });
    });
    const back = painter.button(root, "‹", [-265, -290, 100], () => turnTo(page - 1));
    const on = painter.button(root, "›", [-145, -290, 100], () => turnTo(page + 1));

    function turnTo(wanted: number): void {
      const { rooms } = client.app.value;
      const last = Math.max(0, Math.ceil(rooms.length / ROOMS_A_PAGE) - 1);
      page = Math.min(wanted, last);
      showRows(rooms.slice(page * ROOMS_A_PAGE, (page + 1) * ROOMS_A_PAGE));
      back.node.active = on.node.active = last > 0;
      back.enable(page > 0);
      on.enable(page < last);
    }
    this.follow(client.app, () => turnTo(page));
  }

  private keepListing({ client, host }: Stage): void {
    let cancel: () => void;
    function list(): void {
      if (client.app.value.link === "online") void client.listRooms();
      cancel = host.clock.after(REFRESH_MS, list);
    }
    list();
    this.untilErased(() => cancel());
  }
}
