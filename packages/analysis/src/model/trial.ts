import { beginRound, failureOf, Machine, playRules, readRequest } from "@dice/core/engine";
import type { Failure, Game, RollRequest } from "@dice/core/runtime";
import { AnalysisError } from "../analysis-error";
import {
  ERROR_EVENT,
  type EventNames,
  eventNamesOf,
  fallbackEvent,
  firstEvent,
  NO_MATCH_EVENT,
  OUTCOMES,
} from "./events";
import { StateSpace } from "./state-space";

/** Who rolls, and how often. */
export interface PlayOptions {
  /** The request of every roll. */
  readonly request?: RollRequest;
  /** The time between rolls. A game with a cooldown in seconds needs it. */
  readonly secondsPerRoll?: number;
}

/** What one roll pays in one resource: at once, and when its mode is completed. */
export interface Pay {
  readonly resource: string;
  reward: number;
  payout: number;
}

/** All that the figures need of one roll. */
export interface Footprint {
  readonly events: readonly number[];
  readonly pays: readonly Pay[];
  readonly cost: number;
  readonly failure: Failure | undefined;
}

/** The part of a roll's pay that is owed to one rule, one mode or the lack of a match. */
export interface Share {
  readonly event: number;
  readonly resource: string;
  readonly amount: number;
}

export function stateSpaceOf(game: Game, { secondsPerRoll }: PlayOptions): StateSpace {
  const { now } = game.program.rollNeeds;
  if (secondsPerRoll === undefined && now) {
    const message =
      "This cooldown is in seconds, so the odds depend on the pace of play. Give --seconds-per-roll (`secondsPerRoll`).";
    throw new AnalysisError("needs-seconds-per-roll", message, now);
  }
  if (secondsPerRoll !== undefined && !(Number.isFinite(secondsPerRoll) && secondsPerRoll >= 0.001)) {
    throw new AnalysisError("bad-option", `The seconds per roll must be 0.001 or more, not ${secondsPerRoll}.`);
  }
  return new StateSpace(game, Math.round((secondsPerRoll ?? 0) * 1e6) / 1e3);
}

/** The engine's own turn, played without a stored state or a result, and noting what the figures need. */
export class Trial extends Machine {
  /** The slots before each roll, and the faces that it shows. */
  readonly before: Float64Array;
  ranks: readonly number[] = [];
  readonly names: EventNames;
  /** Why the last roll failed, if it did. */
  failure: Failure | undefined;
  private fallbacks: number[] = [];
  private grants: { path: string; resource: string; amount: number }[] = [];
  private readonly firstRule: number;
  private readonly firstResult: number;
  /** By the path of each action. */
  private readonly ruleEvents = new Map<string, number>();
  private readonly modeEvents: ReadonlyMap<string, number>;

  constructor(game: Game, request: RollRequest = {}) {
    super(game.program);
    const { phases, layout, diceSets, firstSet } = game.program;
    const varies = Array.from(diceSets.values()).some(({ count, dice }) => count || dice.some(({ table }) => !table));
    const loops = game.program.rules.some(({ actions }) => actions.some(({ actionType }) => actionType === "go_to"));
    if (phases.length > 1 || loops || varies || layout.stocks.length + layout.albums.length > 0 || !firstSet)
      throw new AnalysisError("too-large", "Odds, checks and simulation take only games of one roll of plain dice.");
    this.before = this.position.slots.slice();
    this.witness = {
      granted: (resource, amount, path) => this.grants.push({ path, resource, amount }),
      fellBack: (type) => this.fallbacks.push(fallbackEvent(type)),
    };
    this.names = eventNamesOf(game);
    this.firstRule = firstEvent(this.names, "rules");
    this.firstResult = firstEvent(this.names, "results");
    const firstMode = firstEvent(this.names, "modes");
    this.modeEvents = new Map(this.names.modes.map((modeKey, index) => [modeKey, firstMode + index]));
    for (const { actions, index } of game.program.rules)
      for (const { path } of actions) this.ruleEvents.set(path, this.firstRule + index);
    this.ask(request);
  }

  /** Takes the request of the rolls to come. Throws a `RollError` if the game cannot be played with it. */
  ask(request: RollRequest): void {
    const { rollNeeds } = this.program;
    readRequest(this, rollNeeds.now ? { ...request, now: 0 } : request, rollNeeds);
  }

  /** Plays the dice that are shown. */
  play(): void {
    this.failure = undefined;
    this.fallbacks = [];
    this.grants = [];
    try {
      this.position.slots.set(this.before);
      beginRound(this);
      playRules(this, this.program.start, () => this.ranks);
    } catch (error) {
      this.failure = failureOf(error, this.at);
    }
  }

  /** What happened in the last roll. As in its result, a failed roll has matched rules and nothing else. */
  events(): number[] {
    const events = this.step.matched.rules.map(({ index }) => this.firstRule + index);
    if (this.failure) return [...events, ERROR_EVENT];
    if (events.length === 0) events.push(NO_MATCH_EVENT);
    events.push(OUTCOMES.indexOf(this.step.mode ? "mode" : this.step.pays ? "reward" : "none"));
    for (const fallback of this.fallbacks) events.push(fallback);
    if (this.step.result) events.push(this.firstResult + this.step.result.index);
    if (this.step.mode) events.push(this.modeEvent());
    return events;
  }

  footprint(): Footprint {
    const { failure } = this;
    const pays: Pay[] = [];
    if (failure) return { events: this.events(), pays, cost: 0, failure };
    for (const { resource, paid } of this.step.rewards?.lines ?? []) pays.push({ resource, reward: paid, payout: 0 });
    for (const { resource, paid } of this.step.payout?.lines ?? []) {
      const same = pays.find((pay) => pay.resource === resource);
      if (same) same.payout = paid;
      else pays.push({ resource, reward: 0, payout: paid });
    }
    return { events: this.events(), pays, cost: this.step.cost, failure };
  }

  /** Splits the last roll's pay. Rules share a reward as they granted it, so a rule that only multiplies gets none. */
  shares({ pays }: Footprint): Share[] {
    const shares: Share[] = [];
    for (const { resource, reward, payout } of pays) {
      if (payout > 0) shares.push({ event: this.modeEvent(), resource, amount: payout });
      if (reward === 0) continue;
      const base = this.step.rewards?.lines.find((line) => line.resource === resource)?.base ?? 1;
      for (const grant of this.grants) {
        if (grant.resource !== resource) continue;
        shares.push({
          event: this.ruleEvents.get(grant.path) ?? NO_MATCH_EVENT,
          resource,
          amount: (reward * grant.amount) / base,
        });
      }
    }
    return shares;
  }

  private modeEvent(): number {
    return this.modeEvents.get(this.step.mode?.config.modeKey ?? "") ?? -1;
  }
}
