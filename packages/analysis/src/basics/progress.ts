/** How far a long job has come. */
export interface Progress {
  readonly done: number;
  /** For an exploration, the positions found so far: it grows. */
  readonly total: number;
  /** What is counted. Absent for a simulation's rounds. */
  readonly unit?: "positions" | "improvements" | "rounds" | "players";
}

export type OnProgress = (progress: Progress) => void;
