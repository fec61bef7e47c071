import type { GameContext, IGameModule, Packet, Unsubscribe } from "@dice/cocos-adapter/sdk";
import type { Rewards } from "@dice/core/runtime";
import type { CallView, LuckyDiceRoute, PayLine, Standing } from "@dice/server/route";
import { titleOf } from "./captions";
import { createPlayback, type Timer } from "./playback";
import { callSteps, returnStep, type Scene, type Step, sceneAfter, settleStep, stakeOf } from "./presenter";

/** What another player did last. */
export interface Neighbour {
  readonly faces: readonly string[];
  readonly won: Rewards;
}

/** What a player can do. `stake` and `select` change only this client's mind. */
export type Move =
  | { readonly kind: "roll"; readonly diceSetId?: string }
  | { readonly kind: "choose"; readonly choiceId: string; readonly dice?: readonly number[]; readonly spot?: number }
  | { readonly kind: "complete" }
  | { readonly kind: "refill" }
  | { readonly kind: "stake"; readonly multiplier: number }
  | { readonly kind: "select"; readonly place: number };

/** The game's whole state. `screenOf` turns it into what a view draws. */
export interface TableView {
  /** Null until the game has started. */
  readonly scene: Scene | null;
  /** The one request that the player may make now, if any. */
  readonly action: Request[0] | null;
  /** The multiplier that the player picked at this table. */
  readonly picked: number | null;
  /** The places of the selected dice. */
  readonly selected: readonly number[];
  /** A refusal or a delay. It stays until the player's next request, or its answer. */
  readonly message: string;
  readonly payTable: readonly PayLine[];
  /** By seat. */
  readonly neighbours: readonly (Neighbour | undefined)[];
}

/** The game module, with what its own view calls. */
export interface LuckyDice extends IGameModule<LuckyDiceRoute> {
  /** Calls the listener now and after each change, with the step that made it if one did. */
  subscribe(listener: (view: TableView, step?: Step) => void): Unsubscribe;
  serialize(): TableView;
  /** Returns whether the move was made. A request is sent again after a reconnect until it is answered. */
  play(move: Move): boolean;
}

type Request = Packet<LuckyDiceRoute["requests"]>;

const NO_TABLE: Omit<TableView, "action"> = {
  scene: null,
  picked: null,
  selected: [],
  message: "",
  payTable: [],
  neighbours: [],
};

/** An answer that takes longer than this is remarked on. */
const SLOW_MS = 1000;
const WAITING = "Waiting for the server…";
const OFFLINE = "The connection is lost. Reconnecting; nothing will be charged twice.";

/** The client of any config. It knows no rule: it asks, and shows what the server answers. `after` paces the show. */
export function createLuckyDice(after?: Timer): LuckyDice {
  let listeners: ((view: TableView, step?: Step) => void)[] = [];
  let context: GameContext<LuckyDiceRoute> | undefined;
  let standing: Standing | undefined;
  let table = NO_TABLE;
  let unanswered: Request | undefined;
  let cancelSlow: (() => void) | undefined;
  let online = false;

  const playback = createPlayback((step) => {
    if (step.kind === "popup") context?.ui.toast(titleOf(step.popup.popupKey));
    change({ scene: sceneAfter(table.scene, step) }, step);
  }, after);

  function view(): TableView {
    if (!online) return { ...table, action: null, message: OFFLINE };
    if (!standing || unanswered || !playback.idle()) return { ...table, action: null };
    const { choice, inMode, refill } = standing;
    return { ...table, action: choice ? "choose" : inMode ? "complete" : refill ? "refill" : "roll" };
  }

  function change(changes: Partial<typeof table>, step?: Step): true {
    table = { ...table, ...changes };
    for (const listener of listeners) listener(view(), step);
    return true;
  }

  function ask(request: Request): boolean {
    if (view().action !== request[0] || !context?.net.send("lucky_dice", ...request)) return false;
    unanswered = request;
    cancelSlow = after?.(SLOW_MS, () => change({ message: WAITING }));
    return change({ message: "" });
  }

  function accept(next: Standing, steps: Step[], message = ""): void {
    cancelSlow?.();
    standing = next;
    unanswered = undefined;
    table = { ...table, selected: [], message };
    playback.add(steps.concat(settleStep(next)));
  }

  /** A mode that ends gets a moment of its own before the table comes back. */
  function show(call: CallView, next: Standing, held?: Scene["dice"]): void {
    const modeEnded = next.round?.modeKey && !next.choice && !next.inMode;
    accept(next, callSteps(call, held).concat(modeEnded ? returnStep({}) : []));
  }

  function setNeighbour(seat: number, neighbour: Neighbour | undefined): void {
    if (!context?.room.value.players.some((player) => player.seat === seat) && neighbour) return;
    const neighbours = table.neighbours.slice();
    neighbours[seat] = neighbour;
    change({ neighbours });
  }

  function resume(deskinfo: LuckyDiceRoute["deskinfo"]): void {
    table = { ...table, neighbours: [], payTable: deskinfo.guide.payTable };
    for (const { seat, view } of deskinfo.seats) setNeighbour(seat, { faces: view.faces, won: view.rewards });
    online = true;
    if (unanswered) {
      // The server may or may not have heard the request. Under the same id, asking again is safe either way.
      context?.net.send("lucky_dice", ...unanswered);
      change({});
    } else accept(deskinfo.standing, []);
  }

  function reset(): void {
    playback.clear();
    cancelSlow?.();
    standing = unanswered = undefined;
    change(NO_TABLE);
  }

  function play(move: Move): boolean {
    const { scene, selected, picked } = table;
    if (!scene || !standing) return false;
    const requestId = standing.lastRequestId + 1;
    switch (move.kind) {
      case "stake":
        return change({ picked: move.multiplier });
      case "select": {
        const others = selected.filter((place) => place !== move.place);
        const next = others.length < selected.length ? others : others.concat(move.place).sort((a, b) => a - b);
        return view().action === "choose" && change({ selected: next });
      }
      case "roll":
        return ask([
          "roll",
          { requestId, multiplier: stakeOf(scene, picked)?.multiplier ?? 1, diceSetId: move.diceSetId },
        ]);
      case "choose":
        return ask(["choose", { requestId, choiceId: move.choiceId, dice: move.dice, spot: move.spot }]);
      case "complete":
        return ask(["complete", { requestId, rollSessionId: standing.lastRoll?.rollSessionId ?? "" }]);
      case "refill":
        return ask(["refill", { requestId }]);
    }
  }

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
      change({});
    },
    onPlayerLeave: ({ seat }) => setNeighbour(seat, undefined),
    onReceive(rpc, data) {
      if (rpc === "seat_rolled") return setNeighbour(data.seat, { faces: data.view.faces, won: data.view.rewards });
      if (rpc === "seat_completed")
        return setNeighbour(data.seat, { faces: table.neighbours[data.seat]?.faces ?? [], won: data.rewards });
      if (rpc === "published") {
        change({ payTable: data.guide.payTable });
        return unanswered
          ? undefined
          : accept(data.standing, [], "The game has been updated. New rounds follow its new rules.");
      }
      if (!unanswered || data.requestId !== unanswered[1].requestId) return;
      const held = table.scene?.dice.map((face, place) => (table.selected.includes(place) ? face : null));
      if (rpc === "rolled") show(data.view, data.standing);
      else if (rpc === "chosen") show(data.view, data.standing, held ?? []);
      else if (rpc === "completed") accept(data.standing, [returnStep(data.rewards)]);
      else accept(data.standing, [], rpc === "refused" ? data.error.message : "");
    },
    serialize: view,
    subscribe(listener) {
      listeners = listeners.concat(listener);
      listener(view());
      return () => {
        listeners = listeners.filter((other) => other !== listener);
      };
    },
    play,
  };
}
