import { LobbyScreen } from "@dice/cocos-adapter/cc";
import { _decorator } from "cc";

/** Brings default/screens/lobby.prefab to life. Override `draw` to add to what it does, in every game. */
@_decorator.ccclass("framework.Lobby")
export class Lobby extends LobbyScreen {}
