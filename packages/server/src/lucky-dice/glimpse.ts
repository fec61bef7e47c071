import { grouped } from "@dice/formula/runtime";
import type { Glimpse, Turn } from "../route";
import type { PlayerStatus } from "./clients";
import { namesOf } from "./guide";
import { worded } from "./worded";

const GLIMPSED_FACES = 12;
const MOST_PRIZES = 3;

/** What the others at a table see of a player: the dice that show, or in a mode all that it has turned up. Null before their first roll. */
export function glimpseOf({ game, standing }: PlayerStatus, languages: readonly string[]): Glimpse | null {
  const { round, lastRoll } = standing;
  if (!round) return null;
  const started = round.turns.findLastIndex(({ modeKey }) => modeKey);
  const inMode = started < 0 ? [] : round.turns.slice(started + 1).filter(({ threw }) => threw);
  const shown = inMode.length > 0 ? inMode : round.turns.filter(({ threw }) => threw).slice(-1);
  const ofShown = (read: (turn: Turn) => readonly string[]): string[] => shown.flatMap(read).slice(-GLIMPSED_FACES);
  const prizes = Object.entries(round.won)
    .filter(([, amount]) => amount !== 0)
    .slice(0, MOST_PRIZES);
  return {
    faces: ofShown(({ faces }) => faces),
    words: worded(game, languages, (own, language) => {
      const won = prizes.map(
        ([resource, amount]) => `+${grouped(amount)} ${namesOf(own, resource)[amount === 1 ? "one" : "many"]}`,
      );
      const ending = won.length > 0 ? undefined : lastRoll?.words[language]?.ending?.at(-1);
      return {
        faces: ofShown(({ words }) => words[language]?.faces ?? []),
        doing: round.turns[started]?.words[language]?.mode ?? ending ?? "",
        won: won.join(" · "),
      };
    }),
  };
}
