import type { CallView, Lineup, Match, Turn } from "@dice/server/route";
import { type Caption, joinSentences } from "./captions";
import { nameOf, type TableScene } from "./match-screen";
import type { TableView } from "./module";
import { phrasesIn } from "./phrases";
import type { Scene } from "./presenter";
import type { Voice } from "./voice";

/** Of what has happened lately, this much is shown. */
const MOST_TOLD = 2;

/** A choice with its picks and dice, or the rules that a throw met. */
function sentenceOf({ choiceId, words }: Turn, voice: Voice): string {
  const { said = [], picked = [], selecting, faces = [] } = voice.of(words) ?? {};
  const boxes = picked.filter(({ counter }) => counter).map(({ label }) => label);
  const dice =
    choiceId !== null && selecting && faces.length > 0 ? [voice.phrases.withDice[selecting](faces.join(", "))] : [];
  return joinSentences(said.concat(boxes, dice));
}

/** "Ann: Hold 12 · Bo: A 1: the pot is lost." A choice ends what was told of its seat, and nobody is told of their own. */
function storyOf(match: Match, { turns }: Scene, voice: Voice, most = MOST_TOLD): string {
  const seatOf = ({ seat = 0 }: Turn) => match.seats[seat - 1];
  let told: Turn[] = [];
  for (const turn of turns) {
    const isOwn = turn.choiceId !== null && seatOf(turn)?.isMine && seatOf(turn)?.presence !== "auto";
    if (turn.choiceId !== null) told = isOwn ? [] : told.filter(({ seat }) => seat !== turn.seat);
    if (!isOwn && sentenceOf(turn, voice) !== "") told = told.concat(turn).slice(-most);
  }
  return joinSentences(
    told.map((turn, place) =>
      told[place - 1]?.seat === turn.seat
        ? sentenceOf(turn, voice)
        : voice.phrases.match.did(nameOf(seatOf(turn), voice), sentenceOf(turn, voice)),
    ),
  );
}

function prizeOf({ prize }: Lineup, voice: Voice): string {
  const amounts = voice.amounts(prize ?? {});
  return amounts && voice.phrases.match.prize(amounts);
}

function verdictOf(match: Match, lastCall: CallView | null, voice: Voice): string {
  const phrases = voice.phrases.match;
  const winners = match.seats.filter((_, place) => lastCall?.standings?.[place]?.won);
  if (winners.length > 1) return phrases.tie(winners.map((seat) => nameOf(seat, voice)).join(", "));
  return winners[0]?.isMine ? phrases.youWin : phrases.wins(nameOf(winners[0], voice));
}

/** Whose turn it is, and what they are asked; who won; or what the next match waits for. */
export function matchCaptionOf(
  { match, lineup }: TableScene,
  scene: Scene,
  lastCall: CallView | null,
  voice: Voice,
): Caption {
  const phrases = voice.phrases.match;
  if (match && lineup)
    return match.status === "cancelled"
      ? [phrases.cancelled, phrases.refunded]
      : [verdictOf(match, lastCall, voice), storyOf(match, scene, voice, 1)];
  if (match) {
    const inTurn = match.seats[(scene.seat ?? 1) - 1];
    const isAsked = inTurn?.isMine && scene.phase === "choice";
    const detail = (isAsked && voice.of(scene.choice?.words)?.phase) || "";
    return [inTurn?.isMine ? phrases.yourTurn : phrases.turnOf(nameOf(inTurn, voice)), detail];
  }
  if (!lineup) return ["", ""];
  const { entrants, min, isOwner } = lineup;
  const waitsFor = entrants.length < min ? phrases.needs(min, isOwner) : phrases.starts;
  return [phrases.next, joinSentences([waitsFor, prizeOf(lineup, voice)].filter(Boolean))];
}

/** What has just happened; or while the scoreboard still has the last match, who will play the next and who is ready. */
export function matchAside({ match, lineup }: TableScene, scene: Scene, voice: Voice): string {
  if (!match) return "";
  if (!lineup) return storyOf(match, scene, voice);
  const names = lineup.entrants.map((entrant) => nameOf(entrant, voice) + (entrant.isReady ? " ✓" : ""));
  return voice.phrases.match.nextHas(names.join(", "));
}

/** What would become of a match in progress if the player left, or the room were dissolved. Undefined if none is at stake. */
export function matchWarning({ standing, language }: TableView, action: "leave" | "dissolve"): string | undefined {
  const match = standing?.table?.match;
  if (match?.status !== "on") return undefined;
  const phrases = phrasesIn(language).match;
  if (action === "dissolve") return match.isCancellable ? phrases.ifCancelled : phrases.ifPlayedOut;
  return match.seats.some(({ isMine }) => isMine) ? phrases.ifLeft : undefined;
}

/** Why the player has no buttons of their own. */
export function matchMessage({ match, lineup, mySeat }: TableScene, voice: Voice): string {
  if (match?.status !== "on" || lineup) return "";
  if (mySeat === 0) return voice.phrases.match.watching;
  return match.seats[mySeat - 1]?.presence === "auto" ? voice.phrases.match.autoForYou : "";
}
