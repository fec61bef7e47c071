import {
  aliasOf,
  bindCondition,
  bindNumber,
  type ConditionSpec,
  interned,
  joinPath,
  type NumberSpec,
  type PathKey,
  type Scope,
  type Term,
  type Test,
  unknownName,
} from "@dice/formula/host";
import type { MatcherSpec } from "../format/kit";
import type { GameConfig } from "../format/schema";
import type { Matcher, Pending, RollTest } from "../model/context";
import type { Amount, DiceSet } from "../model/dice";
import type { EngineSite, SharedPart } from "../model/extensions";
import type { Fold } from "../model/facts";
import { unknownSet } from "../model/failure";
import type { Form } from "../model/forms";
import { type Counter, type CounterList, END, type Seats } from "../model/position";
import type { EffectSummary } from "../model/summary";
import type { Reading, Usage, Variable } from "../model/usage";
import { narrowing } from "../rules/narrowing";
import { emptySummary } from "../rules/summaries";
import { addUsage, EVERYTHING, emptyUsage, readsOnlyCounts } from "../rules/usage";
import type { CheckedSite, Role } from "./checks";
import type { Compiler } from "./compiler";
import { conditionMatcher } from "./conditions";
import { scopeOf } from "./scope";
import { SEAT, variableAhead } from "./seat-variables";

/** What holds throughout one rule or other entry. */
export interface Place {
  readonly diceSets: readonly DiceSet[];
  /** It is a choice with `select`, so only some of the dice may be in view. */
  readonly selects?: boolean;
  /** What `Variables.declarePick` gave for each of a choice's picks. */
  readonly picks?: ReadonlyMap<string, Variable>;
  /** What an extension with no `reads` is taken to read. Default: everything. */
  readonly unsaid?: readonly Reading[];
  /** Present within an action. */
  readonly summary?: EffectSummary;
}

interface Registered<Compiled> extends Form {
  readonly reads?: readonly Reading[];
  compile(spec: Record<string, unknown>, site: EngineSite): Compiled;
}

/** A place in the config that is being compiled, and what it has been found to read. */
export class CompileSite implements CheckedSite {
  /** Into what the person wrote. */
  readonly path: string;
  readonly config: GameConfig;
  readonly diceSets: readonly DiceSet[];
  readonly selects: boolean;

  constructor(
    readonly compiler: Compiler,
    /** Into the long form. */
    private readonly longPath: string,
    private readonly place: Place,
    /** All that this place reads. */
    readonly usage: Usage = emptyUsage(),
    /** The part of it that matchers left for each step to read. */
    readonly pendingUsage: Usage = emptyUsage(),
  ) {
    this.path = compiler.written(longPath);
    this.config = compiler.config;
    this.diceSets = place.diceSets;
    this.selects = place.selects ?? false;
  }

  get seats(): Seats | undefined {
    return this.compiler.seats;
  }

  /** Where a field of this place was written. */
  pathOf(...keys: PathKey[]): string {
    return this.compiler.written(joinPath(this.longPath, ...keys));
  }

  /** Outside an action, what is declared here goes nowhere. */
  get summary(): EffectSummary {
    return this.place.summary ?? emptySummary(false);
  }

  /** A field of this place, whose reading counts as this place's. */
  child(...keys: PathKey[]): CompileSite {
    return new CompileSite(this.compiler, joinPath(this.longPath, ...keys), this.place, this.usage, this.pendingUsage);
  }

  /** A field of this place, or the place itself, whose reading is counted apart. */
  apart(...keys: PathKey[]): CompileSite {
    return new CompileSite(this.compiler, joinPath(this.longPath, ...keys), this.place, undefined, this.pendingUsage);
  }

  /** One of this rule's actions, which declares what it does in `summary`. */
  action(index: number, summary: EffectSummary): CompileSite {
    const path = joinPath(this.longPath, "actions", index);
    return new CompileSite(this.compiler, path, { ...this.place, summary }, summary.reads);
  }

  /** Compiles `spec` with the registered type that the field `tag` names. Undefined, with a problem, if there is none. */
  extension<Compiled>(
    types: ReadonlyMap<string, Registered<Compiled>>,
    tag: string,
    name: string,
    spec: Record<string, unknown>,
    ...keys: PathKey[]
  ): Compiled | undefined {
    const type = this.find("type", name, types, tag);
    for (const reading of type?.reads ?? this.place.unsaid ?? EVERYTHING) this.reads(reading);
    if (!type) return undefined;
    const site = this.child(...keys);
    const compiled = type.compile(spec, site);
    this.compiler.checks?.type(type, spec, site);
    return compiled;
  }

  number(spec: NumberSpec, ...keys: PathKey[]): Term {
    return bindNumber(spec, this.pathOf(...keys), this.scope());
  }

  /** A number that loading holds to its role. */
  numberAs(role: Role, spec: NumberSpec): Term {
    return this.compiler.checks?.number(role, spec, this) ?? this.number(spec);
  }

  /** So much of a resource. */
  amount(resource: string, spec: NumberSpec, role?: Role): Amount {
    const term = role ? this.numberAs(role, spec) : this.number(spec);
    return { resource: this.resource(resource), term, path: this.path };
  }

  condition(spec: ConditionSpec, ...keys: PathKey[]): Test {
    return bindCondition(spec, this.pathOf(...keys), this.scope());
  }

  matcher(spec: MatcherSpec, ...keys: PathKey[]): Matcher {
    const { matchers } = this.compiler.registry;
    const type = matchers.get(spec.matcherType);
    return this.narrowed(keys, type, (site) => site.extension(matchers, "matcherType", spec.matcherType, spec));
  }

  /** A condition as a matcher. */
  when(spec: ConditionSpec, key: string = "when"): Matcher {
    return conditionMatcher(spec, this, key);
  }

  scope(): Scope {
    return scopeOf(this.compiler, this.usage, this.place.picks);
  }

  /** Compiles a test at a site of its own, whose usage then says whether the face counts decide it. */
  narrowed(
    keys: readonly PathKey[],
    type: { readonly reads?: readonly Reading[]; readonly neverThrows?: boolean } | undefined,
    compile: (site: CompileSite) => RollTest | Matcher | undefined,
  ): Matcher {
    const site = this.apart(...keys);
    const { usage } = site;
    const compiled = compile(site) ?? (() => false);
    addUsage(this.usage, usage);
    if (typeof compiled === "function" && !readsOnlyCounts(usage)) {
      const quiet = type?.neverThrows && !usage.mayFail && !usage.readings.has("random");
      const pending = { ...site.pending(compiled), quiet };
      return { narrow: () => pending };
    }
    // A type that narrows itself may leave behind any test, which can then read all that the type declares.
    if (typeof compiled !== "function" && type?.reads?.length !== 0) addUsage(this.pendingUsage, usage);
    return narrowing(compiled, site.path);
  }

  reads(reading: Reading): void {
    this.usage.readings.add(reading);
  }

  runs(part: SharedPart): void {
    addUsage(this.usage, this.compiler.shared[part]);
  }

  pending(test: RollTest): Pending {
    addUsage(this.pendingUsage, this.usage);
    return { key: String(this.compiler.pendingCount++), test };
  }

  resource(name: string): string {
    this.compiler.resources.add(name);
    return interned(name);
  }

  fact(name: string, fold: Fold): Term {
    return { run: undefined, slot: this.readsVariable(name, fold), value: 0 };
  }

  counter(name: string, ...keys: PathKey[]): Counter | CounterList | undefined {
    const named = this.find("counter", name, this.compiler.changeable, ...keys);
    if (named && !("entries" in named)) named.countsRounds = false;
    return named;
  }

  phase(phaseId: string, ...keys: PathKey[]): number {
    const phase = this.find("phase", phaseId, this.compiler.phases, ...keys) ?? END;
    this.summary.leadsTo.push(phase);
    return phase;
  }

  startsMode(targetKey?: string): void {
    const { pays, leadsTo } = this.summary;
    this.runs("prizes");
    pays.push({ kind: targetKey === undefined ? "lucky" : "mode" });
    // A fallback may start no mode at all.
    for (const phase of [END, ...(this.compiler.modePhases.get(targetKey) ?? [])])
      if (!leadsTo.includes(phase)) leadsTo.push(phase);
  }

  readsSeats(which: "counters" | "seat"): void {
    const { seats } = this.compiler;
    const own = Array.from(seats?.othersAt.keys() ?? [], (name) => `counter_${aliasOf(name)}`);
    const everySeat = own.flatMap((name) =>
      Array.from({ length: seats?.max ?? 0 }, (_, ahead) => variableAhead(name, ahead)),
    );
    for (const name of which === "seat" ? [SEAT] : everySeat) this.readsVariable(name);
  }

  ifAllDiceShow(check: () => void): void {
    if (!this.selects) this.compiler.wholeSetChecks.push(check);
  }

  diceSet(diceSetId: string, ...keys: PathKey[]): DiceSet | undefined {
    const { compiler } = this;
    const set = compiler.diceSets.get(diceSetId);
    if (!set)
      compiler.problems.push(unknownSet(diceSetId, compiler.suggestions(compiler.diceSets), this.pathOf(...keys)));
    return set;
  }

  checkFace(key: string, ...keys: PathKey[]): void {
    this.compiler.checks?.face(key, this, keys);
  }

  checkName(kind: string, name: string, known: ReadonlyMap<string, unknown>, ...keys: PathKey[]): boolean {
    if (known.has(name)) return true;
    const { compiler } = this;
    compiler.problems.push(unknownName(kind, name, compiler.suggestions(known), this.pathOf(...keys)));
    return false;
  }

  checkTarget(targetKey: string, modeKey?: string): void {
    this.compiler.checks?.target(targetKey, modeKey, this);
  }

  problem(code: string, message: string, ...keys: PathKey[]): void {
    this.compiler.problems.push({ code, path: this.pathOf(...keys), message });
  }

  /** Notes that this place reads a variable, though through no formula, and gives its slot. */
  private readsVariable(name: string, fold?: Fold): number {
    const variable = this.compiler.variables.use(name, fold);
    if (variable && !this.usage.variables.has(variable)) this.usage.variables.set(variable, "");
    return variable?.slot ?? -1;
  }

  private find<Value>(
    kind: string,
    name: string,
    known: ReadonlyMap<string, Value>,
    ...keys: PathKey[]
  ): Value | undefined {
    this.checkName(kind, name, known, ...keys);
    return known.get(name);
  }
}
