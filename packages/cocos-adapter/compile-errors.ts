// Checked by tsc and never run. Each marked line must fail to compile, or tsc fails.
import { createClient, systemHost } from "./src";
import type { GameRoute, IGameModule } from "./src/sdk";

interface Chess extends GameRoute {
  route: "chess";
  requests: { move: { to: string } };
  messages: { moved: { to: string }; clock: { seconds: number } };
  deskinfo: { fen: string };
}

const game: IGameModule<Chess, { check: number }> = {
  route: "chess",
  onEnter({ net, room, events }) {
    net.send("chess", "move", { to: "e4" });
    events.emit("check", 1);
    // @ts-expect-error a wrong field
    net.send("chess", "move", { square: "e4" });
    // @ts-expect-error the platform's route
    net.send("room", "move", { to: "e4" });
    // @ts-expect-error a store is read-only
    room.value.mySeat = 2;
    // @ts-expect-error a wrong payload
    events.emit("check", "1");
  },
  onReceive(rpc, data) {
    if (rpc === "clock") data.seconds.toFixed();
    // @ts-expect-error another rpc's field
    else data.seconds.toFixed();
  },
  onReconnect: ({ fen }) => fen.trim(),
  onExit() {},
};

createClient({ ...systemHost(WebSocket), servers: ["ws://localhost"], game });
