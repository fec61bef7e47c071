import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/**
 * Stands between hosts and a test's own PostgreSQL. `onCommit` may say to cut the connection `"before"` the server hears
 * a commit, or `"after"` it has carried it out. While `isSilent`, nothing passes and nothing closes.
 */
export async function proxyTo(database, onCommit = () => undefined) {
  const url = new URL(database);
  const port = Number(url.port);
  const sockets = new Set();
  const proxy = { url: "", isSilent: false, cuts: { before: 0, after: 0 } };
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: "127.0.0.1", noDelay: true });
    let cut: string | undefined;
    const close = () => [near, far].map((socket) => socket.destroy() && sockets.delete(socket));
    for (const socket of [near, far]) sockets.add(socket.on("error", close).on("close", close));
    near.on("data", (bytes) => {
      if (bytes.includes("commit\0")) cut = onCommit();
      if (cut) proxy.cuts[cut]++;
      if (cut === "before") close();
      else if (!proxy.isSilent) far.write(bytes);
    });
    far.on("data", (bytes) => (cut ? close() : proxy.isSilent || near.write(bytes)));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  url.port = server.address().port;
  return Object.assign(proxy, { url: url.href });
}
