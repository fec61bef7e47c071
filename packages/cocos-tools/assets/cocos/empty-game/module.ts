import type { IGameModule } from "../framework/sdk";

/** The game, as the framework calls it. `IGameModule` lists the optional hooks. */
export const game: IGameModule = {
  /** The route on which the server speaks for this game. */
  route: "GAME_NAME",
  onEnter(_context) {},
  onExit() {},
  onReceive(_rpc, _data) {},
  onReconnect(_deskinfo) {},
};
