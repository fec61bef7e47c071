import type { CounterWords } from "@dice/core/runtime";
import type { Entrant, Lineup, Match, MatchSeat, Table } from "@dice/server/route";
import type { TableView } from "./module";
import type { Control } from "./offers";
import type { Scene } from "./presenter";
import { grouped, type Voice, withoutZeros } from "./voice";

/** One player on the scoreboard. A tap shows their card. */
export interface SeatScreen extends Control {
  readonly name: string;
  /** Empty before a match, and where it is secret. */
  readonly score: string;
  /** Such as "Ready", "Away" or what they won. It may be empty. */
  readonly note: string;
  readonly isMine: boolean;
  readonly inTurn: boolean;
  readonly won: boolean;
  /** The cards and counters on the table are theirs. */
  readonly isShown: boolean;
}

/** What a game with seats adds to the screen. */
export interface MatchScreen {
  /** In playing order, bots too. */
  readonly seats: readonly SeatScreen[];
  /** Of the player in turn. `left` runs from 1 down to 0. */
  readonly clock: { readonly text: string; readonly left: number; readonly isUrgent: boolean } | null;
}

/** A table as the scene has reached it. */
export interface TableScene {
  /** Being played or shown; or over, until the player turns to the next. */
  readonly match: Match | null;
  /** Null until the show of a match has ended. */
  readonly lineup: Lineup | null;
  /** The player's own seat, and the one whose card is shown. They count from 1, and 0 is none. */
  readonly mySeat: number;
  readonly shownSeat: number;
}

const URGENT_SECONDS = 5;

export function tableSceneOf(table: Table, scene: Scene, { looking }: TableView): TableScene {
  const lineup = scene.phase === "ready" ? table.lineup : null;
  const isReady = lineup?.entrants.some(({ isMine, isReady }) => isMine && isReady);
  const match = isReady || (lineup && looking === 0) ? null : table.match;
  const mySeat = (match?.seats.findIndex(({ isMine }) => isMine) ?? -1) + 1;
  return { match, lineup, mySeat, shownSeat: match ? (looking ?? scene.seat ?? (mySeat || 1)) : 0 };
}

export function botsIn({ entrants }: Lineup): number {
  return entrants.filter(({ name }) => typeof name === "number").length;
}

export function nameOf(entrant: Entrant | undefined, { phrases }: Voice): string {
  const { name = "", isMine = false } = entrant ?? {};
  return isMine ? phrases.match.you : typeof name === "number" ? phrases.match.bot(name) : name;
}

/** The table's counters, and those of the seat that is shown. A list's label says whose it is. */
export function matchCounters({ match, lineup, shownSeat }: TableScene, scene: Scene, voice: Voice): CounterWords[] {
  if (!match) return [];
  const name = nameOf(match.seats[shownSeat - 1], voice);
  const shared = (lineup ? [] : (voice.of(scene.counterWords) ?? [])).filter(({ isPerSeat }) => !isPerSeat);
  const own = (voice.of(scene.seatWords)?.[shownSeat - 1]?.counters ?? []).map(({ list, ...counter }) => ({
    ...counter,
    list: list?.label ? { ...list, label: voice.phrases.match.cardOf(name, list.label) } : list,
  }));
  return shared.concat(own);
}

function noteOn({ name, presence, paid }: MatchSeat, isOver: boolean, voice: Voice): string {
  const { match } = voice.phrases;
  if (isOver || typeof name === "number" || presence === "here") return voice.amounts(withoutZeros(paid), "+");
  return presence === "auto" ? match.auto : match.away;
}

function seatsOf({ match, lineup, shownSeat }: TableScene, scene: Scene, view: TableView, voice: Voice): SeatScreen[] {
  const phrases = voice.phrases.match;
  function seatOf(entrant: Entrant, place: number) {
    const name = nameOf(entrant, voice);
    const move = { kind: "look", seat: place + 1 } as const;
    const plain = { score: "", inTurn: false, won: false, isShown: false, enabled: false };
    return { ...plain, name, label: phrases.seat(place + 1, name), isMine: entrant.isMine, move };
  }
  if (!match)
    return (lineup?.entrants ?? []).map((entrant, place) => ({
      ...seatOf(entrant, place),
      note: entrant.isReady ? phrases.isReady : phrases.notReady,
    }));
  const standings = lineup && match.status === "finished" ? view.standing?.lastRoll?.standings : undefined;
  return match.seats.map((seat, place) => {
    const { score = null, counters = [] } = voice.of(scene.seatWords)?.[place] ?? {};
    const shown = standings?.[place]?.score ?? score;
    const isEnding = !lineup && match.status !== "on";
    return {
      ...seatOf(seat, place),
      score: shown === null ? "" : grouped(shown),
      // A prize is not told while the throw that wins it is still in the air.
      note: isEnding ? "" : noteOn(seat, lineup !== null, voice),
      inTurn: !lineup && scene.seat === place + 1,
      won: standings?.[place]?.won === true,
      isShown: counters.length > 0 && shownSeat === place + 1,
      enabled: counters.length > 0,
    };
  });
}

export function matchScreenOf(table: TableScene, scene: Scene, view: TableView, voice: Voice): MatchScreen {
  const { secondsLeft } = view;
  const turnMs = table.match?.clock?.turnMs;
  const clock =
    secondsLeft === null || turnMs === undefined || scene.phase !== "choice"
      ? null
      : {
          text: voice.phrases.match.seconds(secondsLeft),
          left: Math.min(1, (secondsLeft * 1000) / turnMs),
          isUrgent: secondsLeft <= URGENT_SECONDS,
        };
  return { seats: seatsOf(table, scene, view, voice), clock };
}
