import type { Failure } from "@dice/core/runtime";
import type { Group } from "../model/events";
import type { Example } from "../model/example";

/** The chance that something happens in one roll. */
export interface Chance {
  readonly probability: number;
  /** A reduced fraction, `a/b`; present for a game without state. */
  readonly exact?: string;
}

/** What one roll pays in one resource, its mode's payout included. */
export interface ResourceOdds {
  readonly mean: number;
  readonly exact?: string;
  readonly stdDev: number;
  /** The chance that a roll pays any. */
  readonly hitRate: number;
  readonly max: number;
  /** By amount, smallest first. */
  readonly distribution: readonly (Chance & { readonly amount: number })[];
}

/** Mean pay per roll, by resource. */
export type Means = Readonly<Record<string, number>>;

/** The number of rolls from a new player's state until something first happens. What is unbounded is null. */
export interface Wait {
  readonly mean: number | null;
  /** A percentile is the first roll that reaches it. */
  readonly p50: number | null;
  readonly p95: number | null;
  readonly p99: number | null;
  readonly max: number | null;
}

/** The most rolls that it can take until something happens. What is unbounded is null. */
export interface Guarantee {
  /** For a new player. */
  readonly first: number | null;
  /** From any state that a player can reach: it comes at least once in every so many rolls. */
  readonly always: number | null;
}

/** A game's odds per roll; with state, in the long run. Every rule, result and mode is listed, and every match counts. */
export interface Odds extends Readonly<Record<Group, Readonly<Record<string, Chance>>>> {
  readonly rewards: Readonly<Record<string, ResourceOdds>>;
  /** Mean paid ÷ mean cost, in the cost's resource; null with no cost. */
  readonly rtp: { readonly value: number; readonly exact?: string } | null;
  readonly cost: { readonly resource: string; readonly mean: number } | null;
  /** Where the means come from; they add up to `rewards`. A mode's payout is the mode's, and not the rule's that led to it. */
  readonly contributions: {
    readonly rules: Readonly<Record<string, Means>>;
    readonly modes: Readonly<Record<string, Means>>;
    readonly noMatch: Means;
  };
  /** Each way in which a roll can fail. One that only a player's early rolls can meet has a long-run probability of 0. */
  readonly errors: readonly (Failure & Chance & { readonly example: Example })[];
  /** Combinations of face counts. */
  readonly combinations: number;
  /** Reachable states; 1 for a game without state. */
  readonly states: number;
  readonly wait?: Wait;
}
