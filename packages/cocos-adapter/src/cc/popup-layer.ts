import { BlockInputEvents, type Node } from "cc";
import type { OpenDialog } from "../ui/popups";
import { type Box, type Painter, SCREEN } from "./painter";
import type { Stage } from "./stage";
import { View } from "./view";

/** Covers the margins too, on a display of any shape. */
const EVERYTHING: Box = [0, 0, 8000, 8000];

function drawDialog(place: Node, painter: Painter, { title = "", text, confirm, cancel, answer }: OpenDialog): void {
  painter.shape(place, EVERYTHING, "color.shade").addComponent(BlockInputEvents);
  const card = painter.panel(place, [0, 0, 620, 360]);
  painter.label(card, title, [0, 125, 560, 60], { size: "size.heading", color: "color.primary" });
  painter.label(card, text, [0, title ? 10 : 45, 560, 160]);
  if (cancel !== undefined) painter.button(card, cancel, [-140, -120, 250], () => answer(false));
  const yes = confirm ?? painter.theme.get("text.confirm");
  painter.button(card, yes, [cancel === undefined ? 0 : 140, -120, 250], () => answer(true), true);
}

/** What lies over every screen: the state of the link, the dialog and the toasts. */
export class PopupLayer extends View {
  protected draw(root: Node, { client, painter, popups }: Stage): void {
    const status = painter.label(root, "", [0, -347, 600, 26], { size: "size.hint", color: "color.error" });
    this.follow(client.app, ({ link }) => {
      status.string = link === "online" || link === "offline" ? "" : painter.theme.get(`text.${link}`);
    });

    const place = painter.node(root, "dialog", SCREEN);
    this.follow(popups.current, (dialog) => {
      place.destroyAllChildren();
      if (dialog) drawDialog(place, painter, dialog);
    });

    const showToasts = painter.region(root, SCREEN, (stack, toasts: readonly string[]) => {
      toasts.forEach((text, index) => {
        painter.label(painter.shape(stack, [0, 240 - 64 * index, 720, 56], "color.field"), text, [0, 0, 690, 52]);
      });
    });
    this.follow(popups.toasts, showToasts);
  }
}
