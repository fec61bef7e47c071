import { instantiate, type Node } from "cc";
import type { SlotName } from "../ui/contract";
import type { Stage } from "./stage";
import { View } from "./view";

/** Shows what the game has put in the slot of this name. */
export class Slot extends View {
  declare slotName: SlotName;

  protected draw(root: Node, { slots, painter }: Stage): void {
    this.untilErased(
      slots.watch(this.slotName, (content) => {
        root.destroyAllChildren();
        if (typeof content === "function") return content(painter.node(root, "content", painter.inside(root)), painter);
        if (content) painter.place(root, instantiate(content));
      }),
    );
  }
}
