import { PlatformApp, type Views } from "@dice/cocos-adapter/cc";
import { _decorator } from "cc";
import { Lobby } from "../ui/lobby";
import { Login } from "../ui/login";
import { Popups } from "../ui/popups";
import { Room } from "../ui/room";

/** The platform, made of this folder's components. Change one of them, and every game has the change. */
@_decorator.ccclass("framework.App")
export class App extends PlatformApp {
  protected override views(): Views {
    return { login: Login, lobby: Lobby, room: Room, popups: Popups };
  }
}
