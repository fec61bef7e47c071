import { LoginScreen } from "@dice/cocos-adapter/cc";
import { _decorator } from "cc";

/** Override `draw` to add to this view or to replace it, in every game. */
@_decorator.ccclass("framework.Login")
export class Login extends LoginScreen {}
