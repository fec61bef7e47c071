import type { Scene } from "./presenter";
import type { Voice } from "./voice";

// The two modes of examples/games/lucky-dice-deluxe.yaml that have a look of their own. A config that names its modes,
// phases and choices otherwise is played plainly.

/** Slap on to raise the pot, or take it. */
export interface SlapDown {
  readonly kind: "slap_down";
  /** What taking it would pay; once the mode is over, what it paid. */
  readonly pot: number;
  readonly doubled: boolean;
  /** `hit`, `smash` or `miss` for each slap so far. Null is a hand in the air. */
  readonly slaps: readonly (string | null)[];
  /** Those that have landed, in words. */
  readonly marks: readonly { readonly face: string; readonly label: string }[];
}

/** Open doors until three of a kind have shown. */
export interface Heist {
  readonly kind: "treasure_heist";
  /** What is behind each door, or null while it is shut. */
  readonly doors: readonly (string | null)[];
  /** How many of each treasure have shown. */
  readonly found: readonly { readonly face: string; readonly label: string; readonly count: number }[];
}

export const DOORS = 12;
export const TO_MATCH = 3;
export const TREASURES: readonly string[] = ["coin", "cash", "ring"];

const throwsIn = ({ turns }: Scene, phaseId: string) => turns.filter((turn) => turn.phaseId === phaseId);
const hasReached = ({ turns, choice }: Scene, id: string) =>
  choice?.phaseId === id || turns.some(({ phaseId }) => phaseId === id);

function slapDown(scene: Scene, voice: Voice): SlapDown {
  const doubled = throwsIn(scene, "blast").length > 0;
  const slaps: (string | null)[] = throwsIn(scene, "slap").map(({ faces }) => faces[0] ?? null);
  const won = scene.turns[scene.turns.length - 1]?.rewards.coins;
  const pot = won ?? (scene.counters.pot ?? 0) * scene.multiplier * (doubled ? 2 : 1);
  const marks = slaps.map((face) => ({ face: face ?? "", label: voice.face(face ?? "") }));
  return { kind: "slap_down", pot, doubled, marks, slaps: scene.dice[0] === null ? slaps.concat(null) : slaps };
}

function heist(scene: Scene, { phrases }: Voice): Heist {
  const doors = new Array<string | null>(DOORS).fill(null);
  for (const { spot = DOORS, faces } of throwsIn(scene, "door"))
    doors[doors[spot] === null ? spot : doors.indexOf(null)] = faces[0] ?? null;
  const found = TREASURES.map((face) => ({
    face,
    label: phrases.treasures.get(face) ?? face,
    count: doors.filter((door) => door === face).length,
  }));
  return { kind: "treasure_heist", doors, found };
}

/** The mini-game that a scene is in, if any. */
export function miniGameOf(scene: Scene, voice: Voice): SlapDown | Heist | null {
  if (scene.modeKey === "slap_down_normal" && "pot" in scene.counters && hasReached(scene, "slap_or_take"))
    return slapDown(scene, voice);
  return scene.modeKey === "treasure_heist_normal" && hasReached(scene, "pick_door") ? heist(scene, voice) : null;
}
