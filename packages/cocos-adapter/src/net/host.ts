import type { Log } from "../core/log";

/** The part of a WebSocket that browsers, mini-games and native builds all have. */
export interface Socket {
  onopen: ((event: never) => void) | null;
  onmessage: ((event: never) => void) | null;
  onerror: ((event: never) => void) | null;
  onclose: ((event: never) => void) | null;
  send(frame: string): void;
  close(): void;
}

/** Time, in milliseconds. */
export interface Clock {
  now(): number;
  /** Runs `task` once, later. Returns a function that cancels it. */
  after(delay: number, task: () => void): () => void;
}

/** All that the framework takes from the world outside it. */
export interface Host {
  openSocket(url: string): Socket;
  readonly clock: Clock;
  /** Gives a whole number in `[0, bound)`. It only spreads reconnects out, so it need not be secure. */
  readonly random: { int(bound: number): number };
  readonly log: Log;
}
