import type { GameFormula, Tree } from "@dice/formula/host";
import type { InputTerms } from "../format/input-terms";
import type { GameConfig } from "../format/schema";
import type { DiceSet, Price } from "./dice";
import type { Registry } from "./extensions";
import type { GameFunction } from "./functions";
import type { Winner } from "./match";
import type { Layout } from "./position";
import type { Prizes } from "./prizes";
import type { Phase, Rule } from "./rules";
import type { StateKind } from "./state-kind";
import type { Usage, Variable } from "./usage";
import type { Wording } from "./wording";

export interface Input extends InputTerms {
  readonly name: string;
  readonly slot: number;
}

/** What a caller must give. Each path is of a place in the config that needs it. */
export interface Needs {
  readonly level: string | undefined;
  readonly now: string | undefined;
  readonly state: string | undefined;
  readonly inputs: readonly Input[];
  /** None of the above is needed. */
  readonly nothing: boolean;
}

export const LEVEL_SLOT = 0;
export const MULTIPLIER_SLOT = 1;
/** Only in a match. */
export const SEAT_COUNT_SLOT = 2;

/** The compiled form of a config. */
export interface Program extends Prizes {
  /** The `PLAY_VERSION` by which it reads its weights and faces. */
  readonly version: number;
  readonly registry: Registry;
  /** Every formula, by its `formulaKey`: outside a provider with params, that is its text. */
  readonly formulas: ReadonlyMap<string, GameFormula>;
  /** The tree of each place's formula, by the path at which it was written. */
  readonly trees: ReadonlyMap<string, Tree>;
  /** What each of the formulas' `names` stands for. */
  readonly named: ReadonlyMap<string, Tree>;
  /** Every Normal set, by its id. */
  readonly diceSets: ReadonlyMap<string, DiceSet>;
  /** Those that a request may pick. */
  readonly startSets: ReadonlyMap<string, DiceSet>;
  readonly firstSet: DiceSet;
  readonly start: Phase;
  readonly phases: readonly Phase[];
  /** Some phase waits for the player. */
  readonly hasChoices: boolean;
  /** Fewer dice can show than their set throws: none as a round begins, or the rest once some are removed. */
  readonly showsFewerDice: boolean;
  readonly phasesById: ReadonlyMap<string, Phase>;
  /** Phase by phase, in the order in which they are tried. */
  readonly rules: readonly Rule[];
  readonly layout: Layout;
  /** The kinds of state that it has. */
  readonly stateKinds: readonly StateKind[];
  /** Present in a match, as `layout.seats` is. */
  readonly winner: Winner | undefined;
  readonly inputs: ReadonlyMap<string, Input>;
  readonly cost: Price | undefined;
  readonly multipliers: readonly number[] | undefined;
  readonly onNoMatch: GameConfig["onNoMatch"];
  /** Every resource that the config names. */
  readonly resources: ReadonlySet<string>;
  readonly variables: ReadonlyMap<string, Variable>;
  /** `count`, `die`, the lists and the tables' columns, as formulas call them. */
  readonly functions: ReadonlyMap<string, GameFunction>;
  /** The variables that each step takes from one slot of the position: each one's place in `Env.values`, and then that slot. */
  readonly slotCopies: readonly number[];
  /** Those that it sums over a whole stock or album. */
  readonly slotSums: readonly Variable[];
  /** The slot of `new_count`, or −1. */
  readonly newCountSlot: number;
  /** The length of `Env.values`. */
  readonly slotCount: number;
  /** All that the config reads, and what its cost does. */
  readonly usage: Usage;
  readonly costUsage: Usage;
  /** Each place where a formula reads the request. */
  readonly requestReaders: readonly string[];
  /** What a round's request must give, and what matching the first step's rules alone needs. */
  readonly rollNeeds: Needs;
  readonly matchNeeds: Needs;
  /** Undefined in a game that has no words. */
  readonly wording: Wording | undefined;
}
