import { createHash } from "node:crypto";
import { createServer, type ServerResponse } from "node:http";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import type { PlayOptions } from "@dice/analysis";
import { readAssets, SCRIPT } from "./server/assets";
import { bundleExtensions } from "./server/bundle-extensions";
import { GameFiles } from "./server/game-files";
import { HEADERS, refusalOf } from "./server/gate";
import { listen } from "./server/listen";
import type { Snapshot } from "./server/snapshot";

/** `request` and `secondsPerRoll` are what the page's controls start at. */
export interface PlaygroundOptions extends PlayOptions {
  /** Default: one that the file's path gives, or any other if that is taken. */
  readonly port?: number;
  /** A module whose default export is the game's extensions. It is bundled once, and runs in the browser. */
  readonly extensionsFile?: string;
  /** The generated page. Default: this package's. */
  readonly assetsFolder?: string;
}

export interface Playground {
  readonly url: string;
  close(): Promise<void>;
}

const ASSETS = new URL("../assets/generated/playground/", import.meta.url);
const POLL_MS = 200;

function hashOf(...parts: readonly (string | Uint8Array)[]): string {
  return parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest("hex");
}

/** Serves the playground for a config file on 127.0.0.1. It never writes. Throws a `FileError` if the file cannot be read. */
export async function startPlayground(file: string, options: PlaygroundOptions = {}): Promise<Playground> {
  const { port, extensionsFile, assetsFolder = fileURLToPath(ASSETS), request, secondsPerRoll } = options;
  const files = new GameFiles(file);
  const assets = readAssets(assetsFolder);
  if (extensionsFile !== undefined)
    assets.set("/extensions.js", { type: SCRIPT, body: await bundleExtensions(extensionsFile) });

  const conditions = { request, secondsPerRoll };
  const gameId = hashOf(resolve(file));
  const setup = hashOf(gameId, JSON.stringify(conditions), ...Array.from(assets.values(), ({ body }) => body));

  const pages = new Set<ServerResponse>();
  let event = "";
  async function follow(): Promise<void> {
    if (!(await files.refresh())) return;
    const snapshot: Snapshot = {
      ...files.current,
      hasExtensions: extensionsFile !== undefined,
      conditions,
      gameId,
      setup,
    };
    const next = `retry: 1000\ndata: ${JSON.stringify(snapshot)}\n\n`;
    if (next !== event) for (const page of pages) page.write(next);
    event = next;
  }
  await follow();

  const server = createServer((incoming, response) => {
    const head = (status: number, type: string): ServerResponse =>
      response.writeHead(status, { ...HEADERS, "Content-Type": `${type}; charset=utf-8` });
    const [path = ""] = (incoming.url ?? "").split("?");
    const [refusal, asset] = [refusalOf(incoming), assets.get(path)];
    if (refusal) head(refusal[0], "text/plain").end(refusal[1]);
    else if (asset) head(200, asset.type).end(asset.body);
    else if (path === "/game" && incoming.method === "GET") {
      head(200, "text/event-stream").write(event);
      pages.add(response.on("close", () => pages.delete(response)));
    } else head(404, "text/plain").end("Not found.");
  });
  const bound = await listen(server, port, gameId);

  const following = (async () => {
    for (await sleep(POLL_MS); server.listening; await sleep(POLL_MS)) await follow();
  })();
  return {
    url: `http://127.0.0.1:${bound}/`,
    async close() {
      const closed = new Promise((done) => server.close(done));
      server.closeAllConnections();
      await Promise.all([closed, following]);
    },
  };
}
