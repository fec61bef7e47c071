import type { Range } from "@dice/formula/host";
import type { ChoiceConfig, RuleConfig } from "../format/schema";
import type { Matcher, RollTest } from "./context";
import type { DiceSet, Price } from "./dice";
import type { Effect } from "./effects";
import type { EffectSummary } from "./summary";
import type { Usage, Variable } from "./usage";

/** A rule that matched. */
export interface RuleMatch {
  readonly ruleId: string;
  readonly priority: number;
  /** `"Condition"` for a rule with only a `when`, and `"Always"` for one with neither. */
  readonly matcherType: string;
}

export interface RuleAction {
  readonly actionType: string;
  readonly path: string;
  readonly run: Effect;
  readonly summary: EffectSummary;
}

/** A test and its actions. A choice has one too, under its `choiceId`. */
export interface Rule {
  readonly config: RuleConfig;
  /** Its place among all the config's rules, the first step's first; or among all its choices. */
  readonly index: number;
  readonly path: string;
  readonly match: RuleMatch;
  readonly stops: boolean;
  readonly diceSets: readonly DiceSet[];
  /** Its `matcher`, and then its `when`. */
  readonly matcher: Matcher;
  readonly actions: readonly RuleAction[];
  readonly matcherUsage: Usage;
  /** What it reads in each step: its actions, and the part of its matcher that face counts do not decide. */
  readonly rollUsage: Usage;
}

/** The rules that one step matched, in order. Steps share these. */
export interface Matched {
  readonly rules: readonly Rule[];
  /** Its match, if it is just one. */
  readonly only: RuleMatch | undefined;
}

/** A rule that the face counts did not rule out. With no `test`, they matched it. */
export interface Contender {
  readonly rule: Rule;
  readonly test: RollTest | undefined;
  /** `test` is false wherever a variable is outside this range, so it need not be run there. Only a test that cannot fail has one. */
  readonly range: Range | undefined;
  /** The step's matches if no other rule matches. It is made once, so that steps can share it. */
  readonly alone: Matched;
}

/** All that a step needs to know of its face counts. Combos that play alike share one shortlist. */
export interface Shortlist {
  /** Counts up from 0 within a set's memory; −1 for a shortlist that there was no room to keep. */
  readonly id: number;
  readonly contenders: readonly Contender[];
  /** The matches, if the face counts decide them all. */
  readonly settled: Matched | undefined;
  /** The dice variables that formulas may read later in the step: each one's slot, and then its value. */
  readonly values: readonly number[];
  /** Something that runs after the shortlist is made looks at the faces. */
  readonly readsFaces: boolean;
  /** Steps with this shortlist may still differ by the order of their dice. */
  readonly readsOrder: boolean;
}

/** What each combo of one set's faces makes of a rulebook. */
export interface ShortlistMemory {
  /** By key, if the keys are few. */
  readonly dense: (Shortlist | undefined)[];
  /** By key, and by the values of the rulebook's facts if it reads nothing else of the dice. */
  readonly sparse: Map<number | string, Shortlist>;
  readonly bySignature: Map<string, Shortlist>;
  readonly contenders: Map<string, Contender>;
}

/** Rules that are tried together, with a bounded memory of their shortlists. */
export interface Rulebook {
  /** In the order in which they are tried. */
  readonly rules: readonly Rule[];
  /** What it reads whichever rule matches. */
  readonly always: Usage;
  /** All that it reads. */
  readonly usage: Usage;
  /** The dice variables that it reads. */
  readonly facts: readonly Variable[];
  readonly readsDice: boolean;
  /** By the index of the dice set. */
  readonly memories: (ShortlistMemory | undefined)[];
  /** What is left of the game's memory for shortlists, in units of roughly 16 bytes. */
  readonly cache: { room: number };
}

/** A whole number that the player names with a choice. */
export interface Parameter {
  readonly name: string;
  /** Where `Env.values` has it. */
  readonly slot: number;
  readonly values: readonly number[];
}

export interface Choice {
  readonly config: ChoiceConfig;
  readonly rule: Rule;
  /** Holds just `rule`. */
  readonly book: Rulebook;
  /** Whether it passes may depend on the dice in view. */
  readonly testsDice: boolean;
  readonly cost: Price | undefined;
  /** Those of its `pick`, in the order of their names. */
  readonly parameters: readonly Parameter[];
}

/** Phase 0 is the first step's. */
export interface Phase {
  readonly phaseId: string;
  readonly index: number;
  readonly path: string;
  /** What it throws, if it has a set of its own. */
  readonly set: DiceSet | undefined;
  /** It throws the set that the request names, as the first step does in a game with no `startAt`. */
  readonly throwsRequested: boolean;
  /** Where the round goes on unless an action says otherwise: `END`, or for the first step the game's `startAt`. */
  readonly next: number;
  /** Empty in a phase of choices. */
  readonly book: Rulebook;
  readonly choices: readonly Choice[] | undefined;
}
