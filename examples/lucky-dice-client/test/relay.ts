import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** A loopback relay in front of a server, whose wire the test can cut. */
export async function startRelay(port) {
  const sockets = new Set();
  let state = "up";
  const relay = createServer((near) => {
    if (state === "cut") return near.destroy();
    const far = connect(port, "127.0.0.1");
    near.pipe(far);
    far.on("data", (bytes) => state === "up" && near.write(bytes));
    for (const socket of [near, far]) {
      sockets.add(socket);
      socket.on("error", () => {}).on("close", () => (socket === near ? far.destroy() : near.end()));
    }
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");

  function cut() {
    state = "cut";
    for (const socket of sockets) socket.destroy();
  }
  onTestFinished(() => {
    cut();
    relay.close();
  });
  return {
    pageUrl: `http://127.0.0.1:${relay.address().port}/`,
    cut,
    mend() {
      state = "up";
    },
    loseAnswers() {
      state = "deaf";
    },
  };
}
