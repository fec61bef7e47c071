import { once } from "node:events";
import type { Server } from "node:http";

const FIRST_PORT = 20_000;
const PORTS = 10_000;

/**
 * Listens on 127.0.0.1, and gives the port. A browser keeps edits by address, so with no `port` a game gets the same
 * one each time, if it is free.
 */
export async function listen(server: Server, port: number | undefined, gameId: string): Promise<number | undefined> {
  const on = (number: number): Promise<unknown> => once(server.listen(number, "127.0.0.1"), "listening");
  if (port !== undefined) await on(port);
  else await on(FIRST_PORT + (Number.parseInt(gameId.slice(0, 8), 16) % PORTS)).catch(() => on(0));
  const address = server.address();
  return typeof address === "object" ? address?.port : port;
}
