import type { Box, ButtonView, Painter } from "@dice/cocos-adapter/cc";
import type { Node } from "cc";
import type { Move } from "../game/module";
import type { Control } from "../game/screen";

/** A control, and how it looks. */
export interface Lit extends Control {
  readonly primary: boolean;
}

/** A centred row of buttons, each at most `widest`. They are made again only when their words or colours change. */
export function buttonRow(
  painter: Painter,
  parent: Node,
  box: Box,
  widest: number,
  play: (move: Move) => void,
): (controls: readonly Lit[]) => void {
  let current: readonly Lit[] = [];
  let buttons: ButtonView[] = [];
  const draw = painter.region(parent, box, (place, looks: Pick<Lit, "label" | "primary">[]) => {
    const pitch = Math.min(widest, box[2] / looks.length);
    buttons = looks.map(({ label, primary }, index) => {
      const x = (index - (looks.length - 1) / 2) * pitch;
      const press = () => current[index] && play(current[index].move);
      return painter.button(place, label, [x, 0, pitch * 0.92], press, primary);
    });
  });
  return (controls) => {
    current = controls;
    draw(controls.map(({ label, primary }) => ({ label, primary })));
    buttons.forEach((button, index) => {
      button.enable(controls[index]?.enabled ?? false);
    });
  };
}
