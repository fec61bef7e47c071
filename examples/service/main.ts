import { openHost } from "@dice/host";
import { gameService } from "./service";

const host = await openHost({ database: process.env.DICE_DB ?? "games.db" });

// Stands in for your login: it believes any name, and gives each player 1,000 coins once.
const server = gameService(host, async (request) => {
  const playerId = request.get("X-Player");
  if (playerId) await host.credit({ playerId, key: "welcome", amounts: { coins: 1000 } });
  return playerId || undefined;
}).listen(Number(process.env.PORT ?? 8080), "127.0.0.1", (error) => console.log(error ?? server.address()));

for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => server.close(() => host.close()));
