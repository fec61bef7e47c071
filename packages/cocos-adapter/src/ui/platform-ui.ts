import type { Log } from "../core/log";

/** A question for the player. All of it is plain text. */
export interface DialogOptions {
  readonly title?: string;
  readonly text: string;
  readonly confirm?: string;
  /** With no `cancel`, the dialog has one button. */
  readonly cancel?: string;
}

/** The platform's popups, as a game may use them. */
export interface PlatformUI {
  toast(text: string): void;
  /** Resolves to whether the player confirmed. */
  dialog(options: DialogOptions): Promise<boolean>;
}

/** For a client with no screen: popups go to the log, and no dialog is confirmed. */
export function loggingUI(log: Log): PlatformUI {
  return {
    toast: (text) => log({ code: "ui", message: `Toast: ${text}` }),
    dialog({ text }) {
      log({ code: "ui", message: `Dialog: ${text}` });
      return Promise.resolve(false);
    },
  };
}
