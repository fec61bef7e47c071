import { type Client, createPopups, type Outcome, systemHost } from "@dice/cocos-adapter";
import { byId, make, reconcile } from "./dom";

const { clock, log } = systemHost(WebSocket);

/** The page's toasts and dialogs. */
export const popups = createPopups(clock, log);

/** Draws the popups. A question about a room goes when the player leaves it. */
export function bindPopups(client: Client): void {
  const element = byId("dialog", HTMLDialogElement);
  popups.toasts.subscribe((texts) =>
    reconcile(
      byId("toasts"),
      texts.map((text) => make("p", "toast", text)),
    ),
  );
  popups.current.subscribe((dialog) => {
    if (!dialog) return element.close();
    const { title = "Lucky Dice", text, confirm = "OK", cancel, answer } = dialog;
    byId("dialog-title").textContent = title;
    byId("dialog-text").textContent = text;
    Object.assign(byId("dialog-confirm"), { textContent: confirm, onclick: () => answer(true) });
    Object.assign(byId("dialog-cancel"), {
      textContent: cancel,
      hidden: cancel === undefined,
      onclick: () => answer(false),
    });
    element.oncancel = (event) => {
      event.preventDefault();
      answer(false);
    };
    if (!element.open) element.showModal();
  });
  client.events.on("exitRoom", popups.dismissDialogs);
}

/** Tells the player if a platform call fails. A second click while the first is in flight is no failure. */
export async function report(call: Promise<Outcome>): Promise<void> {
  const outcome = await call;
  if (!outcome.ok && !["busy", "cancelled"].includes(outcome.error.code)) popups.toast(outcome.error.message);
}
