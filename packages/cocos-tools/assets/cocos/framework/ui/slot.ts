import { Slot } from "@dice/cocos-adapter/cc";
import type { SlotName } from "@dice/cocos-adapter/sdk";
import { _decorator } from "cc";

const { ccclass, property } = _decorator;

/** Put it on a node of a prefab, and type a slot's name in the Inspector. */
@ccclass("framework.Slot")
export class NamedSlot extends Slot {
  @property
  override slotName: SlotName = "room.table";
}
