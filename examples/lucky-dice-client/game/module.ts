import type { GameContext, IGameModule, Packet, Unsubscribe } from "@dice/cocos-adapter/sdk";
import type { Rewards } from "@dice/core/runtime";
import { titleOf } from "./captions";
import { createPlayback, type Timer } from "./playback";
import { returnStep, rollSteps, type Scene, type Step, sceneAfter, settleStep } from "./presenter";
import type { LuckyDiceRoute, Standing } from "./route";

/** What another player did last. */
export interface Neighbour {
  readonly faces: readonly string[];
  readonly won: Rewards;
}

/** All that a view needs to draw the game. */
export interface TableView {
  /** Null until the game has started. */
  readonly scene: Scene | null;
  /** The one thing that the player may do now, if any. */
  readonly action: "roll" | "complete" | null;
  /** By seat. */
  readonly neighbours: readonly (Neighbour | undefined)[];
}

/** The game module, with what its own view calls. */
export interface LuckyDice extends IGameModule<LuckyDiceRoute> {
  /** Calls the listener now and after each change, with the step that made it if one did. */
  subscribe(listener: (view: TableView, step?: Step) => void): Unsubscribe;
  serialize(): TableView;
  /** Each returns whether the request was sent. Once sent, it is sent again after a reconnect until it is answered. */
  roll(multiplier: number, diceSetId?: string): boolean;
  complete(): boolean;
}

type Request = Packet<LuckyDiceRoute["requests"]>;

/** Lucky Dice's client. It knows no rule: it asks, and shows what the server answers. `after` paces the show. */
export function createLuckyDice(after?: Timer): LuckyDice {
  let listeners: ((view: TableView, step?: Step) => void)[] = [];
  let context: GameContext<LuckyDiceRoute> | undefined;
  let standing: Standing | undefined;
  let scene: Scene | null = null;
  let neighbours: (Neighbour | undefined)[] = [];
  let unanswered: Request | undefined;
  let online = false;

  const playback = createPlayback((step) => {
    scene = sceneAfter(scene, step);
    if (step.kind === "popup") context?.ui.toast(titleOf(step.popup.popupKey));
    publish(step);
  }, after);

  function view(): TableView {
    const free = online && !unanswered && playback.idle();
    return { scene, neighbours, action: standing && free ? (standing.inMode ? "complete" : "roll") : null };
  }

  function publish(step?: Step): void {
    for (const listener of listeners) listener(view(), step);
  }

  function ask(request: Request): boolean {
    if (view().action !== request[0] || !context?.net.send("lucky_dice", ...request)) return false;
    unanswered = request;
    publish();
    return true;
  }

  function accept(next: Standing, steps: Step[]): void {
    const show = steps.concat(settleStep(next));
    standing = next;
    unanswered = undefined;
    playback.add(show);
  }

  function setNeighbour(seat: number, neighbour: Neighbour | undefined): void {
    if (!context?.room.value.players.some((player) => player.seat === seat) && neighbour) return;
    neighbours = neighbours.slice();
    neighbours[seat] = neighbour;
    publish();
  }

  function resume(deskinfo: LuckyDiceRoute["deskinfo"]): void {
    online = true;
    neighbours = [];
    for (const { seat, view } of deskinfo.seats) setNeighbour(seat, { faces: view.faces, won: view.rewards });
    // The server may or may not have heard the request. Under the same id, asking again is safe either way.
    if (unanswered) context?.net.send("lucky_dice", ...unanswered);
    else accept(deskinfo.standing, []);
  }

  function reset(): void {
    playback.clear();
    standing = unanswered = undefined;
    scene = null;
    neighbours = [];
    publish();
  }

  const nextId = () => (standing?.lastRequestId ?? 0) + 1;

  return {
    route: "lucky_dice",
    onEnter(given) {
      context = given;
    },
    onStart: resume,
    onReconnect: resume,
    onEnd: reset,
    onExit: reset,
    onDisconnect() {
      online = false;
      publish();
    },
    onPlayerLeave: ({ seat }) => setNeighbour(seat, undefined),
    onReceive(rpc, data) {
      if (rpc === "seat_rolled") return setNeighbour(data.seat, { faces: data.view.faces, won: data.view.rewards });
      if (rpc === "seat_completed")
        return setNeighbour(data.seat, { faces: neighbours[data.seat]?.faces ?? [], won: data.rewards });
      if (!unanswered || data.requestId !== unanswered[1].requestId) return;
      if (rpc === "rolled") accept(data.standing, rollSteps(data.view));
      else if (rpc === "completed") accept(data.standing, [returnStep(data.rewards)]);
      else if (rpc === "refused") {
        context?.ui.toast(data.error.message);
        accept(data.standing, []);
      }
    },
    serialize: view,
    subscribe(listener) {
      listeners = listeners.concat(listener);
      listener(view());
      return () => {
        listeners = listeners.filter((other) => other !== listener);
      };
    },
    roll: (multiplier, diceSetId) => ask(["roll", { requestId: nextId(), multiplier, diceSetId }]),
    complete: () => ask(["complete", { requestId: nextId(), rollSessionId: standing?.lastRoll?.rollSessionId ?? "" }]),
  };
}
