import type { Box, Painter } from "@dice/cocos-adapter/cc";
import { _decorator, Component, type Node } from "cc";
import { amounts } from "../game/captions";
import type { LuckyDice, Move, TableView } from "../game/module";
import { type Screen, screenOf } from "../game/screen";
import { buttonRow } from "./controls";
import { heistView, slapView } from "./mini-game-view";
import { openPayTable } from "./pay-table";
import { die, grid, slot, tappable } from "./pieces";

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
    const hint = { size: "size.hint", color: "color.hint" } as const;
    const play = (move: Move) => void game.play(move);
    const balances = painter.label(felt, "", [170 - width / 2, 255, 280, 40], { left: true });
    const progress = painter.label(felt, "", [0, 255, width - 620, 40], hint);
    const headline = painter.label(felt, "", [0, 195, 500, 60], { size: "size.heading", color: "color.primary" });
    const detail = painter.label(felt, "", line(147, 30), hint);
    const others = painter.label(felt, "", line(-274, 28), hint);
    const showPays = () => openPayTable(painter, felt, game.serialize().payTable);
    const pays = painter.button(felt, "What pays", [width / 2 - 100, 250, 170], showPays);

    const [diceRow, slotRow] = [line(40, 160), line(-115, 140)];
    const showDice = painter.region(felt, diceRow, (place, dice: Screen["dice"]) => {
      this.tumbling = [];
      grid(dice.length, diceRow).forEach(([x, y, side], index) => {
        const { face = null, selected, move } = dice[index] ?? {};
        if (selected) painter.shape(place, [x, y, side * 1.14, side * 1.14], "color.primary", side / 5);
        const node = die(painter, place, face, [x, y, side, side]);
        if (face === null) this.tumbling.push(node);
        if (move) tappable(node, () => play(move));
      });
    });
    const showSlots = painter.region(felt, slotRow, (place, slots: Screen["slots"]) => {
      grid(slots.length, slotRow).forEach((cell, index) => void slot(painter, place, slots[index] ?? null, cell));
    });
    const miniGames = [heistView(painter, felt, line(-55, 380), play), slapView(painter, felt, line(-25, 300))];
    const showStakes = buttonRow(painter, felt, line(-115, 70), 120, play);
    const showButtons = buttonRow(painter, felt, line(-222, 70), 360, play);

    this.stop = game.subscribe((view) => {
      const screen = screenOf(view);
      felt.active = screen !== null;
      if (!screen) return;
      balances.string = screen.balances;
      progress.string = screen.counters.concat(screen.level).join(" · ");
      headline.string = screen.headline;
      detail.string = screen.message || screen.detail;
      detail.color = painter.color(screen.message ? "color.error" : "color.hint");
      others.string = othersOf(view.neighbours);
      pays.node.active = view.payTable.length > 0;
      showDice(screen.dice);
      showSlots(screen.slots);
      for (const show of miniGames) show(screen);
      showStakes(screen.stakes.map((stake) => ({ ...stake, primary: stake.picked, enabled: stake.affordable })));
      showButtons(screen.buttons);
    });
  }

  protected override update(seconds: number): void {
    for (const node of this.tumbling) node.angle = (node.angle - DEGREES_A_SECOND * seconds) % 360;
  }

  protected override onDestroy(): void {
    this.stop?.();
  }
}
