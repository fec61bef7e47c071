import { PopupLayer } from "@dice/cocos-adapter/cc";
import { _decorator } from "cc";

/** Override `draw` to add to this view or to replace it, in every game. */
@_decorator.ccclass("framework.Popups")
export class Popups extends PopupLayer {}
