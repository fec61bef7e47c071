import { RoomScreen } from "@dice/cocos-adapter/cc";
import { _decorator } from "cc";

/** Brings default/screens/room.prefab to life. Override `draw` to add to what it does, in every game. */
@_decorator.ccclass("framework.Room")
export class Room extends RoomScreen {}
