import { createEventBus, type Unsubscribe } from "../core/event-bus";
import { isolate, type Log } from "../core/log";
import { isListed, type SlotName } from "./contract";

/** The named places in the platform's screens that a game may fill. `Content` is whatever the engine can show. */
export interface Slots<Content> {
  /** Replaces what a slot holds; undefined empties it. */
  fill(name: SlotName, content: Content | undefined): void;
  /** Calls `show` now and after each `fill` of that slot. If it throws, that is logged and the screen lives on. */
  watch(name: SlotName, show: (content: Content | undefined) => unknown): Unsubscribe;
}

/** Makes the slots, with what the game declared. A name that is not in the contract is logged. */
export function createSlots<Content>(log: Log, declared: Partial<Record<SlotName, Content>> = {}): Slots<Content> {
  const contents = new Map<string, Content | undefined>();
  const changes = createEventBus<Record<string, undefined>>(log);

  function check(name: string): void {
    if (!isListed("slots", name)) log({ code: "ui", message: `There is no slot "${name}".` });
  }

  function fill(name: string, content: Content | undefined): void {
    check(name);
    contents.set(name, content);
    changes.emit(name, undefined);
  }

  for (const [name, content] of Object.entries(declared)) fill(name, content);
  return {
    fill,
    watch(name, show) {
      check(name);
      const showNow = () => isolate(log, "game_failed", `The slot "${name}"`, () => show(contents.get(name)));
      showNow();
      return changes.on(name, () => void showNow());
    },
  };
}
