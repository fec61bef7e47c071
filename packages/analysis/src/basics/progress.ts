/** How far a long job has come. */
export interface Progress {
  readonly done: number;
  /** For an exploration, the positions found so far: it grows. For positions `solved`, it is not known, and is `done`. */
  readonly total: number;
  /** What is counted. Absent for a simulation's rounds. */
  readonly unit?: "positions" | "solved" | "improvements" | "rounds" | "players";
}

export type OnProgress = (progress: Progress) => void;
