import { Skinned } from "@dice/cocos-adapter/cc";
import { _decorator } from "cc";

const { ccclass, property } = _decorator;

/** Put it on a node of a prefab, and type names from the skin contract in the Inspector. Empty keeps what you set. */
@ccclass("framework.Skinned")
export class SkinnedNode extends Skinned {
  @property({ tooltip: "The colour of the Label or Sprite, such as color.primary" })
  override color: Skinned["color"] = "";

  @property({ tooltip: "The Label's string, such as text.login" })
  override text: Skinned["text"] = "";

  @property({ tooltip: "The Label's font size. A Sprite becomes a plain box with this corner: clear it for your own" })
  override size: Skinned["size"] = "";

  @property({ tooltip: "The node's height, such as size.button" })
  override height: Skinned["height"] = "";

  @property({ tooltip: "The logical path of an image that the Sprite shows if there is one, such as common/panel" })
  override image: Skinned["image"] = "";
}
