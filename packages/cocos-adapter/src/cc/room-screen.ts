import type { SeatedPlayer } from "@dice/protocol";
import { BlockInputEvents, type Node } from "cc";
import { seatToView } from "../core/seat";
import type { RoomState } from "../platform/stores";
import type { TextName } from "../ui/contract";
import type { Box } from "./painter";
import type { Stage } from "./stage";
import { View } from "./view";

const SEATS_SHOWN = 6;

function statusOf({ online, ready }: SeatedPlayer, playing: boolean): TextName {
  if (!online) return "text.away";
  if (playing) return "text.playing";
  return ready ? "text.ready" : "text.notReady";
}

const isReady = (room: RoomState | null) => room?.players.some(({ seat, ready }) => ready && seat === room.mySeat);

/** The seats, readying, leaving and the vote on dissolving, around the slot for the game's table. */
export class RoomScreen extends View {
  protected draw(root: Node, stage: Stage): void {
    const { client, painter, popups } = stage;
    const { theme } = painter;
    const seatsWidth = Math.min(theme.get("size.seats"), 600);
    const table: Box = [seatsWidth / 2 + 20, -40, 1200 - seatsWidth, 590];
    const askToDissolve = () =>
      popups
        .dialog({ text: theme.get("text.askDissolve"), cancel: theme.get("text.cancel") })
        .then((sure) => sure && this.report(client.dissolveRoom()));

    const title = painter.label(root, "", [-430, 310, 380, 60], { size: "size.heading", left: true });
    this.slot(root, "room.toolbar", [30, 310, 400, 60]);
    const dissolve = painter.button(root, theme.get("text.dissolve"), [335, 310, 180], askToDissolve);
    painter.button(root, theme.get("text.leave"), [530, 310, 180], () => this.report(client.leaveRoom()));
    this.slot(root, "room.table", table);
    const toggleReady = () => this.report(client.setReady(!isReady(client.room.value)));
    const ready = painter.button(root, "", [table[0], -270, 300], toggleReady, true);
    const showSeats = this.seats(root, stage, seatsWidth);
    const showVote = this.vote(root, stage, table);

    this.follow(client.room, (room) => {
      if (!room) return;
      title.string = theme.text("text.room", { code: room.roomcode });
      dissolve.node.active = room.playing || room.ownerid === client.player.value?.playerid;
      ready.node.active = !room.playing;
      ready.label.string = theme.get(isReady(room) ? "text.notReady" : "text.ready");
      showSeats(room);
      showVote(room);
    });
  }

  private seats(root: Node, { painter, setup }: Stage, width: number): (room: RoomState) => void {
    if (width === 0) return () => {};
    return painter.region(root, [width / 2 - 620, -40, width, 590], (list, room: RoomState) => {
      const { players, mySeat, seatcount, playing } = room;
      const viewOf = ({ seat }: SeatedPlayer) => seatToView(mySeat, seat, seatcount, setup.profile);
      const inOrder = players.slice().sort((one, other) => viewOf(one) - viewOf(other));
      inOrder.slice(0, SEATS_SHOWN).forEach((player, index) => {
        const card = painter.panel(list, [0, 253 - 92 * index, width, 84]);
        const color = player.seat === mySeat ? "color.primary" : "color.text";
        const status = painter.theme.get(statusOf(player, playing));
        painter.label(card, player.nickname, [0, 16, width * 0.9, 40], { color });
        painter.label(card, status, [0, -20, width * 0.9, 30], { size: "size.hint", color: "color.hint" });
      });
      if (players.length > SEATS_SHOWN) painter.label(list, `+${players.length - SEATS_SHOWN}`, [0, -275, width, 40]);
    });
  }

  private vote(root: Node, { client, painter }: Stage, [x, , width]: Box): (room: RoomState) => void {
    const { theme } = painter;
    return painter.region(root, [x, 210, width, 90], (place, { vote, players, mySeat }: RoomState) => {
      if (!vote) return;
      const bar = painter.shape(place, painter.inside(place), "color.field");
      const name = players.find(({ seat }) => seat === vote.seat)?.nickname ?? "";
      const text = theme.text("text.vote", { name, agreed: vote.agreed.length, all: players.length });
      const cast = (agree: boolean) => () => this.report(client.voteDissolve(agree));
      bar.addComponent(BlockInputEvents);
      painter.label(bar, text, [-150, 0, width - 340, 80], { size: "size.hint", left: true });
      painter
        .button(bar, theme.get("text.agree"), [width / 2 - 225, 0, 130], cast(true), true)
        .enable(!vote.agreed.includes(mySeat));
      painter.button(bar, theme.get("text.refuse"), [width / 2 - 85, 0, 130], cast(false));
    });
  }
}
