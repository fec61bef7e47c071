import { _decorator, Component } from "cc";
import { launch } from "../framework/sdk";
import { LuckyDiceTable } from "./lucky-dice/cc/table";
import { createLuckyDice } from "./lucky-dice/game/module";
import { theme } from "./theme";

function after(delay: number, task: () => void): () => void {
  const timer = setTimeout(task, delay);
  return () => clearTimeout(timer);
}

/** On the canvas of main.scene: hands Lucky Dice to the framework. */
@_decorator.ccclass("Main")
export class Main extends Component {
  protected override start(): void {
    const game = createLuckyDice(after);
    launch(this.node, {
      // The development server. A release needs your own wss:// addresses.
      servers: ["ws://127.0.0.1:7777"],
      game,
      theme,
      overrideBundle: "game-override",
      slots: { "room.table": (node, painter) => node.addComponent(LuckyDiceTable).bind(game, painter) },
    });
  }
}
