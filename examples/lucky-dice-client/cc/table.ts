import type { Box, Painter } from "@dice/cocos-adapter/cc";
import { _decorator, Component, type Node } from "cc";
import { amounts } from "../game/captions";
import type { LuckyDice, TableView } from "../game/module";
import type { Scene } from "../game/presenter";
import { type Control, screenOf } from "../game/screen";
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

    const controls = (box: Box, widest: number) =>
      painter.region(felt, box, (place, all: [control: Control, lit: boolean][]) => {
        const pitch = Math.min(widest, box[2] / all.length);
        all.forEach(([{ label, move, enabled }, lit], index) => {
          const x = (index - (all.length - 1) / 2) * pitch;
          painter.button(place, label, [x, 0, pitch * 0.9], () => game.play(move), lit).enable(enabled);
        });
      });
    const showStakes = controls(line(-115, 70), 120);
    const showButtons = controls(line(-222, 70), 380);

    const draw = (view: TableView) => {
      const screen = screenOf(view);
      felt.active = screen !== null;
      if (!screen) return;
      balances.string = screen.balances;
      level.string = screen.level;
      headline.string = screen.headline;
      detail.string = screen.message || screen.detail;
      others.string = othersOf(view.neighbours);
      showDice(screen.dice.map(({ face }) => face));
      showSlots(screen.slots);
      showStakes(screen.stakes.map((stake) => [stake, stake.picked]));
      showButtons([...screen.doors, ...screen.buttons].map((control) => [control, true]));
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
