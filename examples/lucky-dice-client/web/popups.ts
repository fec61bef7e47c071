import type { Outcome, PlatformUI } from "@dice/cocos-adapter";
import { byId, make } from "./dom";

const TOAST_MS = 3500;

let lastDialog: Promise<unknown> = Promise.resolve();

/** Toasts and dialogs on the page. Dialogs wait their turn. */
export const popups: PlatformUI = {
  toast(text) {
    const toast = byId("toasts").appendChild(make("p", "toast", text));
    setTimeout(() => toast.remove(), TOAST_MS);
  },
  dialog({ title = "Lucky Dice", text, confirm = "OK", cancel }) {
    const answer = lastDialog.then(() => {
      const dialog = byId("dialog", HTMLDialogElement);
      byId("dialog-title").textContent = title;
      byId("dialog-text").textContent = text;
      byId("dialog-confirm").textContent = confirm;
      Object.assign(byId("dialog-cancel"), { textContent: cancel, hidden: cancel === undefined });
      dialog.returnValue = "";
      dialog.showModal();
      return new Promise<boolean>((resolve) => {
        dialog.onclose = () => resolve(dialog.returnValue === "confirm");
      });
    });
    lastDialog = answer;
    return answer;
  },
};

/** Tells the player if a platform call fails. */
export async function report(call: Promise<Outcome>): Promise<void> {
  const outcome = await call;
  if (!outcome.ok) popups.toast(outcome.error.message);
}
