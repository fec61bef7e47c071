import { signal } from "@preact/signals-core";
import type { Log } from "../core/log";
import type { Clock } from "../net/host";
import { type ReadonlyStore, readonlyStore } from "../platform/stores";
import type { DialogOptions, PlatformUI } from "./platform-ui";

/** A dialog that waits for the player. */
export interface OpenDialog extends DialogOptions {
  /** Closes it. Only the first answer counts, so a double tap cannot answer the next dialog too. */
  answer(confirmed: boolean): void;
}

/** Toasts and dialogs as state, for any view to draw. Pass it to `createClient` as `ui`. */
export interface Popups extends PlatformUI {
  /** The newest three at most, oldest first. Each stays for three seconds. */
  readonly toasts: ReadonlyStore<readonly string[]>;
  /** Dialogs come one at a time, in the order in which they were asked for. */
  readonly current: ReadonlyStore<OpenDialog | null>;
  /** Answers no to every dialog, shown or waiting. */
  dismissDialogs(): void;
}

const TOAST_MS = 3000;
const MAX_TOASTS = 3;

/** Makes an empty set of popups. */
export function createPopups(clock: Clock, log: Log): Popups {
  const toasts = signal<readonly string[]>([]);
  const current = signal<OpenDialog | null>(null);
  const timers = new Map<string, () => void>();
  let waiting: OpenDialog[] = [];

  function forget(text: string): void {
    timers.get(text)?.();
    timers.delete(text);
  }

  function showToasts(): void {
    for (const text of Array.from(timers.keys()).slice(0, -MAX_TOASTS)) forget(text);
    toasts.value = Array.from(timers.keys());
  }

  function setWaiting(dialogs: OpenDialog[]): void {
    waiting = dialogs;
    current.value = dialogs[0] ?? null;
  }

  return {
    toasts: readonlyStore(toasts, log),
    current: readonlyStore(current, log),
    toast(text) {
      const expire = () => {
        forget(text);
        showToasts();
      };
      forget(text);
      timers.set(text, clock.after(TOAST_MS, expire));
      showToasts();
    },
    dialog: (options) =>
      new Promise((resolve) => {
        const dialog: OpenDialog = {
          ...options,
          answer(confirmed) {
            resolve(confirmed);
            setWaiting(waiting.filter((other) => other !== dialog));
          },
        };
        setWaiting(waiting.concat(dialog));
      }),
    dismissDialogs() {
      const dismissed = waiting;
      setWaiting([]);
      for (const dialog of dismissed) dialog.answer(false);
    },
  };
}
