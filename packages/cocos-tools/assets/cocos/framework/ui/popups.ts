import { PopupLayer } from "@dice/cocos-adapter/cc";
import { _decorator } from "cc";

/** Brings default/screens/popups.prefab to life. Override `draw` to add to what it does, in every game. */
@_decorator.ccclass("framework.Popups")
export class Popups extends PopupLayer {}
