import { describeMisfit, type Packet, type Refusal } from "@dice/protocol";
import type { HostedGame, Place } from "../platform/hosted-game";
import { orRefusal } from "../platform/refusal";
import { COMPLETE, LUCKY_DICE_ROUTE, type LuckyDiceRoute, ROLL } from "./contract";
import { PlayerGame, type Setup } from "./player-game";

type Messages = LuckyDiceRoute["messages"];
type Answer = Pick<Messages["rolled"], "view"> | Pick<Messages["completed"], "rewards"> | { error: Refusal };

/** Ids count up by one, so the last answer is all that must be kept for no request ever to run twice. */
interface Book {
  readonly game: PlayerGame;
  last?: { requestId: number; rpc: string; answer: Answer };
}

function tell({ account }: Place, ...[rpc, data]: Packet<Messages>): void {
  account.peer?.send({ route: LUCKY_DICE_ROUTE, rpc, data });
}

/** Lucky Dice on the platform: runs each request once, and tells the table. */
export function hostLuckyDice(setup: Setup): HostedGame {
  const books = new Map<number, Book>();
  const standingOf = ({ game, last }: Book) => game.standing(last?.requestId ?? 0);

  function bookOf({ account: { playerid } }: Place): Book {
    const book = books.get(playerid) ?? { game: new PlayerGame(playerid, setup) };
    books.set(playerid, book);
    return book;
  }

  function reply(me: Place, requestId: number, answer: Answer): void {
    const always = { requestId, standing: standingOf(bookOf(me)) };
    if ("view" in answer) tell(me, "rolled", { ...answer, ...always });
    else if ("rewards" in answer) tell(me, "completed", { ...answer, ...always });
    else tell(me, "refused", { ...answer, ...always });
  }

  function serve(
    me: Place,
    table: readonly Place[],
    rpc: string,
    requestId: number,
    act: (game: PlayerGame) => Answer,
  ): void {
    const book = bookOf(me);
    const { last } = book;
    const next = (last?.requestId ?? 0) + 1;
    if (requestId !== next) {
      const error = { code: "bad_request_id", message: `The next request id is ${next}.` };
      reply(me, requestId, last?.requestId === requestId && last.rpc === rpc ? last.answer : { error });
      return;
    }
    const answer = orRefusal(() => act(book.game));
    book.last = { requestId, rpc, answer };
    reply(me, requestId, answer);
    for (const other of table.filter((place) => place !== me)) {
      if ("view" in answer) tell(other, "seat_rolled", { seat: me.seat, ...answer });
      else if ("rewards" in answer) tell(other, "seat_completed", { seat: me.seat, ...answer });
    }
  }

  return {
    route: LUCKY_DICE_ROUTE,
    deskinfo: (me, table): LuckyDiceRoute["deskinfo"] => ({
      standing: standingOf(bookOf(me)),
      seats: table.flatMap((place) => {
        const view = bookOf(place).game.lastRoll;
        return view && place !== me ? [{ seat: place.seat, view: { faces: view.faces, rewards: view.rewards } }] : [];
      }),
    }),
    receive(me, table, { rpc, data }) {
      const path: string[] = [];
      if (rpc === "roll" && ROLL(data, path)) {
        serve(me, table, rpc, data.requestId, (game) => ({ view: game.roll(data) }));
      } else if (rpc === "complete" && COMPLETE(data, path)) {
        serve(me, table, rpc, data.requestId, (game) => ({ rewards: game.complete(data) }));
      } else return rpc === "roll" || rpc === "complete" ? describeMisfit(path) : "nothing handles it";
      return undefined;
    },
  };
}
