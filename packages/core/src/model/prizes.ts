import type { Term } from "@dice/formula/host";
import type { WeightTable } from "@dice/random";
import type { ModeConfig } from "../format/schema";
import type { Filter, LuckyCandidate, RollTest } from "./context";
import type { Amount } from "./dice";
import type { Cooldown } from "./position";

/** A formula for the number of result slots, and its place. */
export interface SlotCount {
  readonly term: Term;
  readonly path: string;
}

export interface Mode {
  readonly config: ModeConfig;
  readonly targetKey: string;
  readonly path: string;
  /** Its kind's rule, and then its `when`. */
  readonly applies: RollTest;
  readonly payout: readonly Amount[];
  readonly maxPayout: readonly Amount[] | undefined;
  /** Where a played mode goes on; `END` for one that is paid when it is completed. */
  readonly phase: number;
}

export interface Target {
  readonly targetKey: string;
  readonly slotCount: SlotCount | undefined;
  /** In the order in which they are tried. */
  readonly modes: readonly Mode[];
  /** Its first default mode with no `when`. */
  readonly defaultMode: Mode | undefined;
}

export interface Candidate extends LuckyCandidate {
  readonly target: Target;
  readonly weight: Term;
  readonly slotCount: SlotCount;
  readonly cooldown: Cooldown | undefined;
}

export interface Lucky {
  readonly candidates: readonly Candidate[];
  readonly filters: readonly { readonly filterType: string; readonly path: string; readonly apply: Filter }[];
  readonly defaultResult: Candidate | undefined;
  readonly weigh: (weights: readonly number[]) => WeightTable;
}

/** What any step's actions may come to. */
export interface Prizes {
  readonly lucky: Lucky;
  readonly targets: ReadonlyMap<string, Target>;
  readonly defaultReward: Amount;
}
