import { _decorator, Component } from "cc";
import { launch } from "../framework/sdk";
import { createMockGame } from "./mock-game";

/** Runs the framework with the mock game. Start the server first, with `npm run serve` at the root. */
@_decorator.ccclass("DevMain")
export class DevMain extends Component {
  protected override start(): void {
    const { game, table } = createMockGame();
    launch(this.node, { servers: ["ws://127.0.0.1:7777"], game, slots: { "room.table": table } });
  }
}
