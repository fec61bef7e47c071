import type { Move } from "../game/module";
import type { Control } from "../game/offers";
import { make } from "./dom";

/** A button that carries its move, so that it can be redrawn in place. It is never `disabled`, which would drop the focus. */
export function tappable(
  className: string,
  { move, enabled }: Omit<Control, "label">,
  ...children: (Node | string)[]
): HTMLElement {
  const button = make("button", className, ...children);
  button.dataset.move = JSON.stringify(move);
  button.setAttribute("aria-disabled", String(!enabled));
  return button;
}

/** The move of the enabled button that was tapped, if one was. */
export function moveOf(target: EventTarget | null): Move | undefined {
  const move = target instanceof Element && target.closest("[aria-disabled=false]")?.getAttribute("data-move");
  return move ? JSON.parse(move) : undefined;
}
