import type { Host, Socket } from "./host";

/** The real world: this WebSocket class, the global timers and the console. Nothing else in the package touches them. */
export function systemHost(SocketClass: new (url: string) => Socket): Host {
  return {
    openSocket: (url) => new SocketClass(url),
    clock: {
      now: () => Date.now(),
      after(delay, task) {
        const timer = setTimeout(task, delay);
        return () => clearTimeout(timer);
      },
    },
    random: { int: (bound) => Math.floor(Math.random() * bound) },
    log: ({ code, message, cause }) => console.warn(`[${code}] ${message}`, cause ?? ""),
  };
}
