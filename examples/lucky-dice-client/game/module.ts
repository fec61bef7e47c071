import type { GameContext, IGameModule, Packet, Unsubscribe } from "@dice/cocos-adapter/sdk";
import type { Answer, Rewards } from "@dice/core/runtime";
import type { CallView, Glimpse, Guide, LuckyDiceRoute, Standing } from "@dice/server/route";
import { createCountdown } from "./countdown";
import { type Memory, type News, newsSince, recall, remember, type Seen } from "./news";
import type { Language } from "./phrases";
import { createPlayback, type Timer } from "./playback";
import { callSteps, returnStep, type Scene, type Step, sceneAfter, settleStep, stakeOf } from "./presenter";
import { guideAfter, inLanguage } from "./voice";

/** What a player can do. `stake`, `select`, `pick` and `look` change only this client's mind. */
export type Move =
  | { readonly kind: "roll"; readonly diceSetId?: string }
  | ({ readonly kind: "choose"; readonly spot?: number } & Answer)
  | { readonly kind: "complete" }
  | { readonly kind: "refill" }
  | { readonly kind: "stake"; readonly multiplier: number }
  | { readonly kind: "select"; readonly place: number }
  | { readonly kind: "pick"; readonly key: string; readonly value: number }
  | { readonly kind: "arrange"; readonly bots: number; readonly multiplier: number }
  | { readonly kind: "ready"; readonly terms?: string }
  | { readonly kind: "back" }
  | { readonly kind: "look"; readonly seat: number };

/** The game's whole state. `screenOf` turns it into what a view draws. */
export interface TableView {
  readonly language: Language;
  /** Null until the game has started. */
  readonly scene: Scene | null;
  /** The server's last word, which the scene may still be catching up with. */
  readonly standing: Standing | null;
  /** Of the config that `standing` is under. */
  readonly guide: Guide | null;
  /** The request that the player may make now, if any. Before a match, the owner may `arrange` it too. */
  readonly action: Request[0] | null;
  /** The multiplier that the player picked. */
  readonly picked: number | null;
  /** The places of the selected dice. */
  readonly selected: readonly number[];
  /** The values picked for the next choice, by the keys of `pick` moves. */
  readonly picks: Readonly<Record<string, number>>;
  readonly link: "fine" | "slow" | "lost";
  /** Each stays until the player's next request. */
  readonly refusal: LuckyDiceRoute["messages"]["refused"]["error"] | null;
  readonly news: News | null;
  /** What the last few rounds before this one paid, newest first. */
  readonly earlier: readonly Rewards[];
  /** In a match: the seat whose card the player has asked to see (0 for the next lineup), and the time that the one in turn has left. */
  readonly looking: number | null;
  readonly secondsLeft: number | null;
  /** By seat. */
  readonly neighbours: readonly (Glimpse | undefined)[];
}

export interface TableOptions {
  /** Default: English. */
  readonly language?: Language;
  /** Keeps the stake, and the prices last seen, so that a player who returns is told what has changed. */
  readonly memory?: Memory;
}

/** The game module, with what its own view calls. */
export interface LuckyDice extends IGameModule<LuckyDiceRoute> {
  /** Calls the listener now and after each change, with the step that made it if one did. */
  subscribe(listener: (view: TableView, step?: Step) => void): Unsubscribe;
  serialize(): TableView;
  /** Returns whether the move was made. A request is sent again after a reconnect until it is answered. */
  play(move: Move): boolean;
  /** The table's own words change at once, and the game's with the answer to the next request. */
  setLanguage(language: Language): void;
}

type Request = Packet<LuckyDiceRoute["requests"]>;

const NO_TABLE: Omit<TableView, "action" | "language"> = {
  scene: null,
  standing: null,
  guide: null,
  picked: null,
  selected: [],
  picks: {},
  link: "lost",
  refusal: null,
  news: null,
  earlier: [],
  looking: null,
  secondsLeft: null,
  neighbours: [],
};

/** An answer that takes longer than this is remarked on. */
const SLOW_MS = 1000;
const MOST_EARLIER = 3;

/** A seat can be taken back from a bot at any moment, since the bot may never pause. */
function actionIn({ choice, inMode, refill, table }: Standing, isShowing: boolean): TableView["action"] {
  const seats = table?.match?.seats ?? [];
  const mine = seats.findIndex(({ isMine }) => isMine);
  if (choice && seats[mine]?.presence === "auto") return "back";
  if (isShowing) return null;
  if (choice) return !table || choice.seat === mine + 1 ? "choose" : null;
  return inMode ? "complete" : refill ? "refill" : table ? "ready" : "roll";
}

/** The client of any config. It knows no rule: it asks, and shows what the server answers. `after` paces the show. */
export function createLuckyDice(after?: Timer, options: TableOptions = {}): LuckyDice {
  const { memory } = options;
  let { language = "en" } = options;
  /** The last that was sent, even with a message that was passed over. */
  let guide: Guide | null = null;
  let listeners: ((view: TableView, step?: Step) => void)[] = [];
  let context: GameContext<LuckyDiceRoute> | undefined;
  let table = NO_TABLE;
  let seen: Seen = {};
  let unanswered: Request | undefined;
  let cancelSlow: (() => void) | undefined;

  const memoryKey = () => `lucky-dice.seen.${context?.player.value.nickname}`;

  const playback = createPlayback((step) => {
    const popup = step.kind === "popup" && inLanguage(table.standing?.lastRoll?.words, language)?.popups[step.index];
    if (popup) context?.ui.toast(popup);
    change({ scene: sceneAfter(table.scene, step) }, step);
  }, after);

  const countDown = createCountdown((secondsLeft) => change({ secondsLeft }), after);

  function view(): TableView {
    const { standing, link } = table;
    const action = link === "lost" || !standing || unanswered ? null : actionIn(standing, !playback.idle());
    return { ...table, language, action };
  }

  function change(changes: Partial<typeof table>, step?: Step): true {
    table = { ...table, ...changes };
    for (const listener of listeners) listener(view(), step);
    return true;
  }

  function see(changes: Seen): void {
    seen = { ...seen, ...changes };
    remember(memory, memoryKey(), seen);
  }

  function ask(request: Request): boolean {
    const needed = request[0] === "arrange" ? "ready" : request[0];
    if (view().action !== needed || !context?.net.send("lucky_dice", ...request)) return false;
    unanswered = request;
    cancelSlow = after?.(SLOW_MS, () => table.link === "fine" && change({ link: "slow" }));
    return change({ refusal: null, news: null });
  }

  function endWait(): void {
    cancelSlow?.();
    unanswered = undefined;
    table = { ...table, link: "fine" };
  }

  function accept(standing: Standing, steps: Step[], changes: Partial<typeof table> = {}): void {
    const secondsLeft = countDown(standing.table?.match?.clock?.leftMs ?? null);
    const news = newsSince(seen, standing, guide?.configHash) ?? table.news;
    const stakes = standing.stakes.map(({ multiplier, cost }) => ({ multiplier, cost }));
    see({ configHash: guide?.configHash, stakes });
    table = { ...table, standing, guide, news, selected: [], picks: {}, secondsLeft, ...changes };
    playback.add(steps.concat(settleStep(standing)));
  }

  /** A mode that ends gets a moment of its own before the table comes back. */
  function show(call: CallView, next: Standing, changes: Partial<typeof table>, held?: Scene["dice"]): void {
    const modeEnded = next.round?.modeKey && !next.choice && !next.inMode;
    accept(next, callSteps(call, held).concat(modeEnded ? returnStep({}) : []), changes);
  }

  function showRoll(call: CallView, next: Standing): void {
    const last = table.standing?.round;
    show(call, next, { earlier: (last ? [last.won] : []).concat(table.earlier).slice(0, MOST_EARLIER) });
  }

  /** Dice that were kept lie still, and stay selected for as long as they may be kept again. */
  function showChoice(call: CallView, next: Standing): void {
    const { scene } = table;
    const selected = call.selected ?? table.selected;
    const kept = inLanguage(call.steps[0]?.words, language)?.selecting === "keep" ? selected : [];
    const choices = inLanguage(next.choice?.words, language)?.choices ?? [];
    const keepsAgain = choices.some(({ selecting, closed }) => selecting === "keep" && !closed);
    const held = (scene?.dice ?? []).map((face, place) => (kept.includes(place) ? face : null));
    const stay = kept.filter((place) => keepsAgain && next.choice?.faces[place] === held[place]);
    const isAgain = call.steps[0]?.seat === next.choice?.seat;
    show(call, next, isAgain ? { selected: stay } : { looking: null }, held);
  }

  /** At a shared table, a show that is still on is cut short by the next call, so that nobody falls behind the clock. */
  function showTable({ standing, view: call, requestId, error }: LuckyDiceRoute["messages"]["table"]): void {
    const [before, now] = [table.standing?.table?.match, standing.table?.match];
    const isSameMatch = before?.matchId === now?.matchId;
    const isSameTurn = isSameMatch && before?.turn === now?.turn;
    if (call) playback.hurry();
    if (unanswered && requestId === unanswered[1].requestId) endWait();
    table = { ...table, refusal: error ?? (isSameTurn ? table.refusal : null) };
    if (!call || isSameTurn) accept(standing, [], isSameTurn ? { selected: table.selected, picks: table.picks } : {});
    else if (isSameMatch) showChoice(call, standing);
    else show(call, standing, { looking: null });
  }

  function setNeighbour(seat: number, glimpse: Glimpse | undefined): void {
    if (!context?.room.value.players.some((player) => player.seat === seat) && glimpse) return;
    const neighbours = table.neighbours.slice();
    neighbours[seat] = glimpse;
    change({ neighbours });
  }

  function resume(deskinfo: LuckyDiceRoute["deskinfo"]): void {
    const { standing, seats } = deskinfo;
    guide = deskinfo.guide;
    if (!table.standing) seen = recall(memory, memoryKey());
    table = { ...table, neighbours: [], picked: seen.picked ?? null };
    for (const { seat, glimpse } of seats) setNeighbour(seat, glimpse);
    if (unanswered) {
      // The server may or may not have heard the request. Under the same id, asking again is safe either way.
      context?.net.send("lucky_dice", ...unanswered);
      change({ link: "fine" });
    } else {
      endWait();
      accept(standing, []);
    }
  }

  function reset(): void {
    playback.clear();
    countDown(null);
    cancelSlow?.();
    unanswered = undefined;
    change(NO_TABLE);
  }

  function play(move: Move): boolean {
    const { scene, standing, selected, picks, picked } = table;
    if (!scene || !standing) return false;
    const asked = { requestId: standing.lastRequestId + 1, language };
    switch (move.kind) {
      case "stake":
        see({ picked: move.multiplier });
        return change({ picked: move.multiplier });
      case "select": {
        const others = selected.filter((place) => place !== move.place);
        const next = others.length < selected.length ? others : others.concat(move.place).sort((a, b) => a - b);
        return view().action === "choose" && change({ selected: next });
      }
      case "pick":
        return view().action === "choose" && change({ picks: { ...picks, [move.key]: move.value } });
      case "roll": {
        const { multiplier = 1, cost = null } = stakeOf(scene, picked) ?? {};
        return ask(["roll", { ...asked, multiplier, diceSetId: move.diceSetId, agreed: { cost } }]);
      }
      case "choose": {
        const { choiceId, dice, pick, spot } = move;
        const match = standing.table?.match;
        const turn = match ? { matchId: match.matchId, after: match.turn } : undefined;
        return ask(["choose", { ...asked, choiceId, dice, pick, spot, turn }]);
      }
      case "complete":
        return ask(["complete", { ...asked, rollSessionId: standing.lastRoll?.rollSessionId ?? "" }]);
      case "refill":
        return ask(["refill", asked]);
      case "arrange":
        return ask(["arrange", { ...asked, bots: move.bots, multiplier: move.multiplier }]);
      case "ready":
        return ask(["ready", { ...asked, terms: move.terms }]);
      case "back":
        return ask(["back", asked]);
      case "look":
        return change({ looking: table.looking === move.seat ? null : move.seat });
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
    onDisconnect: () => void change({ link: "lost", secondsLeft: countDown(null) }),
    onPlayerLeave: ({ seat }) => setNeighbour(seat, undefined),
    onReceive(rpc, data) {
      if (rpc === "seat_rolled" || rpc === "seat_completed") return setNeighbour(data.seat, data.glimpse);
      guide = guideAfter(guide, data);
      if (rpc === "table") return showTable(data);
      if (rpc === "published")
        return unanswered ? undefined : accept(data.standing, [], { selected: table.selected, picks: table.picks });
      if (!unanswered || data.requestId !== unanswered[1].requestId) return;
      endWait();
      if (rpc === "rolled") showRoll(data.view, data.standing);
      else if (rpc === "chosen") showChoice(data.view, data.standing);
      else if (rpc === "completed") accept(data.standing, [returnStep(data.rewards)]);
      else accept(data.standing, [], { refusal: rpc === "refused" ? data.error : null });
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
    setLanguage(wanted) {
      if (wanted === language) return;
      language = wanted;
      change({});
    },
  };
}
