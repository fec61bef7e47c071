import { LoginScreen } from "@dice/cocos-adapter/cc";
import { _decorator } from "cc";

/** Brings default/screens/login.prefab to life. Override `draw` to add to what it does, in every game. */
@_decorator.ccclass("framework.Login")
export class Login extends LoginScreen {}
