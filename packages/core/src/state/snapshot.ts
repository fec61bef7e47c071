import type { Program } from "../model/program";
import type { Holding } from "../model/state-kind";
import type { GameState, NextRound, NextState, PendingMode, Tallies, WaitingRound } from "../model/stored";

/** Where a waiting round stands, without what the kinds of state keep of it. */
export type RoundPlace = Omit<WaitingRound, keyof Tallies | "seat">;

/** A player's state as calls work on it. Nothing in it ever changes, and no caller is given any part of it. */
export interface Snapshot {
  /** The game that it was opened for. */
  readonly program: Program;
  /** The checked state that it, or the one that it came of, was opened from. That keeps what the game does not know. */
  readonly opened: GameState;
  /** One for each of the program's kinds of state that stores anything. */
  readonly holdings: readonly Holding[];
  /** A call has been played since it was opened, so the holdings are newer than `opened` and are saved over it. */
  readonly isPlayed: boolean;
  readonly revision: number;
  readonly rollCount: number;
  readonly pendingMode: PendingMode | null;
  /** Undefined in a state that has never had the field. */
  readonly round: RoundPlace | null | undefined;
}

/** The snapshot of a checked state, which must not change afterwards. */
export function snapshotOf(program: Program, opened: GameState): Snapshot {
  const { revision, rollCount, pendingMode, round } = opened;
  const holdings: Holding[] = [];
  for (const kind of program.stateKinds) if (kind.open) holdings.push(kind.open(opened));
  return { program, opened, holdings, isPlayed: false, revision, rollCount, pendingMode, round };
}

/** The snapshot once its pending mode or waiting round is over, at the next revision. */
export function backInMainLoop(snapshot: Snapshot): Snapshot {
  return { ...snapshot, revision: snapshot.revision + 1, pendingMode: null, round: snapshot.round && null };
}

/** A snapshot as plain JSON. That shares inner entries with it, so copy them or let the snapshot go. */
export function storedForm({
  opened,
  holdings,
  isPlayed,
  revision,
  rollCount,
  pendingMode,
  round,
}: Snapshot): GameState {
  const { formatVersion, stakes, drawn, collected } = opened;
  const state: NextState = {
    formatVersion,
    revision,
    rollCount,
    counters: { ...opened.counters },
    cooldowns: { ...opened.cooldowns },
    pendingMode,
  };
  if (stakes) state.stakes = { ...stakes };
  if (drawn) state.drawn = { ...drawn };
  if (collected) state.collected = { ...collected };
  const waiting = round && isPlayed ? withoutTallies(round) : undefined;
  if (isPlayed) for (const holding of holdings) holding.save(state, waiting);
  if (round !== undefined) state.round = waiting ?? (round && opened.round);
  return state;
}

function withoutTallies(round: RoundPlace): RoundPlace & NextRound {
  const { rollSessionId, request, phaseId, diceSetId, faces, held, boost } = round;
  return { rollSessionId, request, phaseId, diceSetId, faces, held, boost, counters: {} };
}
