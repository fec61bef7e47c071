import { h, render } from "preact";
import type { Snapshot } from "../server/snapshot";
import { html } from "../views/html";
import { App } from "./app";
import { importExtensions } from "./extensions";

const server = new EventSource("game");
let extensions: ReturnType<typeof importExtensions> | undefined;
let snapshot: Snapshot | undefined;

async function show(): Promise<void> {
  if (!snapshot) return;
  extensions ??= importExtensions(snapshot.hasExtensions);
  try {
    const loaded = await extensions;
    document.title = `${snapshot.name} · playground`;
    render(h(App, { snapshot, extensions: loaded, isLive: server.readyState === EventSource.OPEN }), document.body);
  } catch (error) {
    render(
      html`<p class="notice error" role="alert"><b>The playground could not start.</b> ${String(error)}</p>`,
      document.body,
    );
  }
}

server.onerror = show;
server.onmessage = ({ data }) => {
  const next: Snapshot = JSON.parse(data);
  if (snapshot && next.setup !== snapshot.setup) {
    // The server was restarted with something else. If the user refuses to leave, this page stays as it is, offline.
    server.close();
    location.reload();
  } else snapshot = next;
  void show();
};
