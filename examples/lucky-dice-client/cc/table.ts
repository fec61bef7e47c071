import type { Box, Painter } from "@dice/cocos-adapter/cc";
import { _decorator, Component, type Node } from "cc";
import { amounts, captionsOf } from "../game/captions";
import type { LuckyDice, TableView } from "../game/module";
import type { Scene } from "../game/presenter";
import { die, grid, slot } from "./pieces";

const DEGREES_A_SECOND = 720;
const NEIGHBOURS_SHOWN = 3;

function othersOf(neighbours: TableView["neighbours"]): string {
  return neighbours
    .map((last, seat) => last && `Seat ${seat + 1}: ${last.faces.slice(0, 5).join(" ")} ${amounts(last.won, "+")}`)
    .filter(Boolean)
    .slice(0, NEIGHBOURS_SHOWN)
    .join("     ");
}

/** Draws the game's scene and passes the player's taps to it. */
@_decorator.ccclass("LuckyDiceTable")
export class LuckyDiceTable extends Component {
  private chosen = 1;
  private tumbling: Node[] = [];
  private stop: (() => void) | undefined;

  /** Builds the table on this component's node. */
  bind(game: LuckyDice, painter: Painter): void {
    const [, , width] = painter.inside(this.node);
    const felt = painter.panel(this.node, painter.inside(this.node));
    const line = (y: number, height: number): Box => [0, y, width - 60, height];
    const balances = painter.label(felt, "", line(255, 40), { left: true });
    const level = painter.label(felt, "", [width / 2 - 130, 255, 220, 40], { size: "size.hint", color: "color.hint" });
    const headline = painter.label(felt, "", line(190, 60), { size: "size.heading", color: "color.primary" });
    const detail = painter.label(felt, "", line(142, 30), { size: "size.hint", color: "color.hint" });
    const others = painter.label(felt, "", line(-274, 28), { size: "size.hint", color: "color.hint" });

    const row = (box: Box, piece: typeof die, drawn?: (spinning: Node[]) => void) =>
      painter.region(felt, box, (place, keys: Scene["dice"]) => {
        const pieces = grid(keys.length, box).map((cell, index) => piece(painter, place, keys[index] ?? null, cell));
        drawn?.(pieces.filter((_, index) => keys[index] === null));
      });
    const showDice = row(line(40, 160), die, (spinning) => {
      this.tumbling = spinning;
    });
    const showSlots = row(line(-115, 140), slot);

    const showStakes = painter.region(felt, line(-115, 70), (place, [offered, picked]: [number[], number]) => {
      const pitch = Math.min(120, (width - 60) / offered.length);
      offered.forEach((multiplier, index) => {
        const pick = () => {
          this.chosen = multiplier;
          draw(game.serialize());
        };
        const x = (index - (offered.length - 1) / 2) * pitch;
        painter.button(place, `×${multiplier}`, [x, 0, pitch * 0.9], pick, multiplier === picked);
      });
    });

    const act = () => {
      const { scene, action } = game.serialize();
      if (action === "complete") game.complete();
      else if (scene) game.roll(captionsOf(scene, this.chosen).multiplier);
    };
    const button = painter.button(felt, "", [0, -222, 340], act, true);

    const draw = ({ scene, action, neighbours }: TableView) => {
      felt.active = scene !== null;
      if (!scene) return;
      const captions = captionsOf(scene, this.chosen);
      balances.string = captions.balances;
      level.string = captions.level;
      headline.string = captions.headline;
      detail.string = captions.detail;
      others.string = othersOf(neighbours);
      button.label.string = captions.button;
      button.enable(action !== null);
      showDice(scene.dice.length > 0 ? scene.dice : ["clover"]);
      showSlots(scene.slots);
      showStakes([captions.inMode ? [] : scene.stakes.map(({ multiplier }) => multiplier), captions.multiplier]);
    };
    this.stop = game.subscribe(draw);
  }

  protected override update(seconds: number): void {
    for (const node of this.tumbling) node.angle = (node.angle - DEGREES_A_SECOND * seconds) % 360;
  }

  protected override onDestroy(): void {
    this.stop?.();
  }
}
