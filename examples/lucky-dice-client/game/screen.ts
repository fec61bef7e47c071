import type { CounterWords, PayLine } from "@dice/core/runtime";
import type { Glimpse, Guide, Stake } from "@dice/server/route";
import { type Button, buttonsOf } from "./buttons";
import { captionOf } from "./captions";
import { type Card, cardsOf, type Dial, dialsOf } from "./cards";
import { matchAside, matchCaptionOf, matchMessage } from "./match-captions";
import { botsIn, type MatchScreen, matchCounters, matchScreenOf, type TableScene, tableSceneOf } from "./match-screen";
import { type Heist, miniGameOf, type SlapDown } from "./mini-games";
import type { Move, TableView } from "./module";
import { affords, type Control, offersIn } from "./offers";
import type { Phrases } from "./phrases";
import { amountIn, type Scene, stakeOf } from "./presenter";
import { type Amount, grouped, type Voice, voiceOf, withoutZeros } from "./voice";

export interface Die {
  /** The face's key. Null is a die in the air. */
  readonly face: string | null;
  readonly label: string;
  /** The cells of a three-by-three grid that hold a pip; null for a face that shows its label, or a picture. */
  readonly pips: string | null;
}

/** Everything on the table, in the player's language, so that a view only draws and decides nothing. */
export interface Screen {
  readonly title: string;
  readonly phrases: Phrases;
  /** That of the round's own config. */
  readonly payTable: readonly PayLine[];
  /** To stand above it; empty if there is only one stake. */
  readonly payNote: string;
  readonly headline: string;
  readonly detail: string;
  /** What the player must know, such as why they cannot roll. It stays until it no longer holds. */
  readonly message: string;
  /** All that the player holds, in words and as numbers. */
  readonly balances: string;
  readonly wallet: readonly Amount[];
  /** What this round has paid. `round` says so while the round goes on. */
  readonly won: readonly Amount[];
  readonly round: string;
  /** What each of the last few rounds came to, newest first; in a match, what was just played; after one, who will play the next. */
  readonly earlier: string;
  readonly level: string;
  /** "Pot 350", for each public counter that has something to say. */
  readonly counters: readonly string[];
  readonly cards: readonly Card[];
  readonly dials: readonly Dial[];
  /** Whether a bonus is on. */
  readonly inMode: boolean;
  /** Drawn in place of the dice and slots. */
  readonly miniGame: SlapDown | Heist | null;
  /** One for each door of a heist. */
  readonly doors: readonly (Control & { readonly face: string | null })[];
  /** `move` is there while dice may be selected. */
  readonly dice: readonly (Die & { readonly selected: boolean; readonly move?: Move })[];
  readonly slots: Scene["slots"];
  readonly slotLabels: readonly string[];
  /** Empty during a round, and if there is only one. */
  readonly stakes: readonly (Control & { readonly picked: boolean; readonly affordable: boolean })[];
  readonly buttons: readonly Button[];
  /** Null in a game for one. Its seats are drawn in place of the room's. */
  readonly match: MatchScreen | null;
  /** By seat: what each other player has in front of them. */
  readonly neighbours: readonly ({ readonly dice: readonly Die[]; readonly line: string } | undefined)[];
}

/** What a die shows while it tumbles. */
export const PIPS_IN_THE_AIR = "02468";

const PIPS = new Map([
  ["1", "4"],
  ["2", "26"],
  ["3", "246"],
  ["4", "0268"],
  ["5", "02468"],
  ["6", "023568"],
]);

function dieOf(face: string | null, label: string, guide: Guide): Die {
  return { face, label, pips: (guide.hasPips && label === face && PIPS.get(face)) || null };
}

function shortfall(scene: Scene, stake: Stake | undefined, voice: Voice): string {
  const { phrases } = voice;
  if (scene.phase !== "ready") return "";
  if (!stake) return phrases.noStake;
  const { cost, multiplier } = stake;
  if (!cost || affords(scene, cost)) return "";
  const held = voice.cost({ ...cost, amount: amountIn(scene.balances, cost.resource) });
  return scene.stakes.some((other) => affords(scene, other.cost))
    ? phrases.lowerStake(held, multiplier, grouped(cost.amount))
    : phrases.tooFew(held, scene.refill !== null);
}

function messageOf({ link, refusal, news }: TableView, scene: Scene, stake: Stake | undefined, voice: Voice): string {
  const { phrases } = voice;
  if (link !== "fine") return link === "lost" ? phrases.offline : phrases.waiting;
  const [now, before] = [news?.price?.now, news?.price?.before].map((cost) => (cost ? voice.cost(cost) : phrases.free));
  const parts = [
    refusal && (phrases.refusals.get(refusal.code) ?? refusal.message),
    news && phrases.updated,
    news?.price && phrases.repriced(now ?? "", before ?? ""),
    shortfall(scene, stake, voice),
  ];
  return parts.filter(Boolean).join(" ");
}

/** In a round, its own. After one, those that last, as they stand at this stake, and the card that it filled. */
function countersOf(scene: Scene, stake: Stake | undefined, voice: Voice): readonly CounterWords[] {
  const ofRound = voice.of(scene.counterWords) ?? [];
  if (scene.phase !== "ready") return ofRound;
  return (voice.of(stake?.words) ?? []).concat(ofRound.filter(({ list, lasts }) => list && !lasts));
}

/** In a match, what each box of the card on show has scored. */
function filledIn({ match, shownSeat }: TableScene): Scene["filled"] {
  const scored = Object.entries(match?.seats[shownSeat - 1]?.scored ?? {});
  return Object.fromEntries(scored.map(([counter, score]) => [counter, { score }]));
}

/** Before a match they are the owner's to pick, for everyone. */
function stakesOf(
  scene: Scene,
  picked: Stake | undefined,
  table: TableScene | null,
  view: TableView,
): Screen["stakes"] {
  if (scene.stakes.length < 2 || (table && (table.match || !table.lineup?.isOwner))) return [];
  const bots = table?.lineup ? botsIn(table.lineup) : 0;
  return scene.stakes.map(({ multiplier, cost }) => ({
    label: `×${multiplier}`,
    move: table ? { kind: "arrange", bots, multiplier } : { kind: "stake", multiplier },
    enabled: !table || view.action === "ready",
    picked: multiplier === picked?.multiplier,
    affordable: affords(scene, cost),
  }));
}

function neighbourOf({ faces, words }: Glimpse, guide: Guide, voice: Voice): Screen["neighbours"][number] {
  const { faces: labels = [], doing = "", won = "" } = voice.of(words) ?? {};
  return {
    dice: faces.map((face, place) => dieOf(face, labels[place] ?? face, guide)),
    line: [doing, won].filter(Boolean).join(" · ") || voice.phrases.playing,
  };
}

/** What to draw; null until the game has started. */
export function screenOf(view: TableView): Screen | null {
  const { scene, standing, guide, action, selected } = view;
  if (!scene || !standing || !guide) return null;
  const voice = voiceOf(standing, guide, view.language);
  const { phrases } = voice;
  const { title, payTable = [] } = voice.of(guide.words) ?? {};
  const table = standing.table ? tableSceneOf(standing.table, scene, view) : null;
  const stake = stakeOf(scene, standing.table?.lineup?.multiplier ?? view.picked);
  const miniGame = table ? null : miniGameOf(scene, voice);
  const isMyTurn = !table || (scene.seat === table.mySeat && scene.choice?.seat === table.mySeat && action !== "back");
  const inMode = scene.slots.length > 0 || scene.modeKey !== null || scene.mode !== null;
  const inRound = inMode || scene.choice !== null;
  const offers = isMyTurn ? offersIn(scene, view, voice) : [];
  const selecting = scene.phase === "choice" && offers.some(({ words }) => words.selecting && !words.closed);
  const counters = table ? matchCounters(table, scene, voice) : miniGame ? [] : countersOf(scene, stake, voice);
  const [headline, detail] = table
    ? matchCaptionOf(table, scene, standing.lastRoll, voice)
    : captionOf(scene, standing.lastRoll, miniGame, voice);
  const isOwnCard = !table || table.shownSeat === table.mySeat;
  const won = withoutZeros(scene.won);
  // Where a round costs nothing, what the player holds is only the sum of their rounds.
  const isScore = scene.stakes.every(({ cost }) => cost === null);
  const held = voice.amounts(scene.balances);
  const slotLabels = voice.of(standing.round?.slotWords) ?? [];
  return {
    title: title ?? phrases.untitled,
    phrases,
    payTable,
    payNote: !table && scene.stakes.some(({ multiplier }) => multiplier !== 1) ? phrases.payNote : "",
    headline,
    detail,
    message: messageOf(view, scene, stake, voice) || (table ? matchMessage(table, voice) : ""),
    balances: isScore && held ? phrases.total(held) : held,
    wallet: voice.each(scene.balances),
    won: voice.each(won),
    round: scene.choice && !miniGame && Object.keys(won).length > 0 ? phrases.thisRound(voice.amounts(won)) : "",
    earlier: table
      ? matchAside(table, scene, voice)
      : isScore && view.earlier.length > 0
        ? phrases.earlier(view.earlier.map((each) => voice.amounts(withoutZeros(each)) || "0").join(", "))
        : "",
    level: guide.hasLevels || scene.isTutorial ? phrases.level(scene.level, scene.isTutorial) : "",
    counters: counters.filter(({ list, text }) => !list && text !== "").map(({ text }) => text),
    cards: miniGame
      ? []
      : cardsOf(counters, table ? filledIn(table) : scene.filled, isOwnCard ? offers : [], view, voice),
    dials: dialsOf(offers),
    inMode,
    miniGame,
    doors: (miniGame?.kind === "treasure_heist" ? miniGame.doors : []).map((face, spot) => ({
      face,
      label: phrases.door(spot + 1, face === null ? "" : voice.face(face)),
      move: { kind: "choose", choiceId: "open", spot },
      enabled: face === null && action === "choose",
    })),
    dice: (miniGame || (table && !table.match) ? [] : scene.dice).map((face, place) => ({
      ...dieOf(face, face === null ? phrases.rolling : voice.face(face), guide),
      selected: selected.includes(place),
      move: selecting ? { kind: "select", place } : undefined,
    })),
    slots: miniGame ? [] : scene.slots,
    slotLabels: (miniGame ? [] : scene.slots).map((key, place) =>
      key === null ? phrases.spinning : (slotLabels[place] ?? key),
    ),
    stakes: inRound ? [] : stakesOf(scene, stake, table, view),
    buttons: buttonsOf(scene, view, offers, stake, miniGame, table, voice),
    match: table && matchScreenOf(table, scene, view, voice),
    neighbours: view.neighbours.map((glimpse) => glimpse && neighbourOf(glimpse, guide, voice)),
  };
}
