import { isolate, type Log } from "./log";

/** Ends a subscription. Calling it again does nothing. */
export type Unsubscribe = () => void;

/** The listening half of a bus. `Events` maps each event's name to its payload. */
export interface EventSource<Events> {
  on<Name extends keyof Events>(name: Name, listener: (payload: Events[Name]) => unknown): Unsubscribe;
  once<Name extends keyof Events>(name: Name, listener: (payload: Events[Name]) => unknown): Unsubscribe;
}

/** Listeners run in the order in which they subscribed. One that fails is logged and the rest still run. */
export interface EventBus<Events> extends EventSource<Events> {
  emit<Name extends keyof Events>(name: Name, payload: Events[Name]): void;
  /** Ends every subscription. */
  clear(): void;
}

type Subscriptions<Events> = { [Name in keyof Events]?: Set<{ listener(payload: Events[Name]): unknown }> };

/** Makes an empty bus. */
export function createEventBus<Events>(log: Log): EventBus<Events> {
  let all: Subscriptions<Events> = Object.create(null);
  const on: EventBus<Events>["on"] = (name, listener) => {
    const subscription = { listener };
    const subscriptions: Subscriptions<Events>[typeof name] & object = all[name] ?? new Set();
    all[name] = subscriptions;
    subscriptions.add(subscription);
    return () => void subscriptions.delete(subscription);
  };
  return {
    on,
    once(name, listener) {
      const stop = on(name, (payload) => {
        stop();
        return listener(payload);
      });
      return stop;
    },
    emit(name, payload) {
      for (const subscription of Array.from(all[name] ?? [])) {
        if (!all[name]?.has(subscription)) continue;
        isolate(log, "listener_failed", `A listener to "${String(name)}"`, () => subscription.listener(payload));
      }
    },
    clear() {
      all = Object.create(null);
    },
  };
}
