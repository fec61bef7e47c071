import {
  aliasOf,
  formulaKey,
  type GameFormula,
  interned,
  type Problem,
  type Tree,
  type Wanted,
} from "@dice/formula/host";
import { roundedTable, type WeightTable, weightTable } from "@dice/random";
import { MOST_SUGGESTIONS, START_ID } from "../format/limits";
import { type Origins, writtenPath } from "../format/origins";
import type { CounterConfig, GameConfig } from "../format/schema";
import type { DiceSet } from "../model/dice";
import type { Extensions, Registry, SharedPart } from "../model/extensions";
import type { Counter, CounterList, Slot, Trigger } from "../model/position";
import type { Usage } from "../model/usage";
import { emptyUsage } from "../rules/usage";
import { type DeclaredSeats, declareSeats } from "../state/seats";
import type { Checks } from "./checks";
import { type DeclaredSet, declareSets } from "./face-sets";
import type { FormulaSource, OpenFormulas } from "./formulas";
import { listsOf } from "./lists";
import { registryOf } from "./registry";
import { Variables } from "./variables";

function triggerOf(trigger: CounterConfig["countOn"]): Trigger | undefined {
  return trigger && { ruleIds: new Set(trigger.ruleIds), resultKeys: new Set(trigger.resultKeys) };
}

/** What the parts of one config share while they are compiled: every name that it declares, and its problems. */
export class Compiler {
  readonly problems: Problem[] = [];
  readonly registry: Registry;
  readonly weigh: (weights: readonly number[]) => WeightTable;
  readonly slots: Slot[] = [];
  readonly declaredSets: readonly DeclaredSet[];
  readonly seats: DeclaredSeats | undefined;
  readonly variables: Variables;
  readonly counters: ReadonlyMap<string, Counter>;
  /** What an action may name: each counter, and each list of them. */
  readonly changeable: ReadonlyMap<string, Counter | CounterList>;
  /** Each phase's index. */
  readonly phases: ReadonlyMap<string, number>;
  /** Filled before any rule is compiled, as is `shared`. */
  readonly diceSets = new Map<string, DiceSet>();
  /** What each part reads. */
  readonly shared: Readonly<Record<SharedPart, Usage>> = {
    defaultReward: emptyUsage(),
    prizes: emptyUsage(),
    faceRewards: emptyUsage(),
  };
  readonly resources = new Set<string>();
  readonly source: FormulaSource;
  readonly formulas = new Map<string, GameFormula>();
  readonly trees = new Map<string, Tree>();
  readonly named = new Map<string, Tree>();
  private readonly reported = new Set<string>();
  /** Each place where a formula reads the request. */
  readonly requestReaders: string[] = [];
  /** The phases at which the modes of each target, and those of Lucky Dice, may go on. Filled before any rule is compiled. */
  readonly modePhases = new Map<string | undefined, readonly number[]>();
  /** Checks that hold only in a game where a set's dice always show together. */
  readonly wholeSetChecks: (() => void)[] = [];
  pendingCount = 0;

  constructor(
    readonly config: GameConfig,
    private readonly origins: Origins | undefined,
    readonly extensions: Extensions,
    openFormulas: OpenFormulas,
    version: number,
    readonly checks: Checks | undefined,
  ) {
    this.registry = registryOf(extensions);
    this.weigh = version === 1 ? roundedTable : weightTable;
    this.declaredSets = declareSets(config, version, this.slots);
    this.seats = declareSeats(config, this.slots);
    const claim = checks?.claims(this.problems);
    this.variables = new Variables(
      config,
      this.declaredSets,
      this.seats,
      claim && ((name, isTaken, id, path) => claim(name, isTaken, id, this.written(path))),
    );
    this.source = openFormulas(this.variables, (problem) => this.report(problem));
    this.counters = new Map(
      config.counters.map((counter, index) => [counter.name, this.declareCounter(counter, index)]),
    );
    this.changeable = new Map<string, Counter | CounterList>([
      ...Array.from(this.counters),
      ...listsOf(config.counters).map(({ name, first, counters }): [string, CounterList] => [
        name,
        { name, first, entries: counters.flatMap((entry) => this.counters.get(entry) ?? []) },
      ]),
    ]);
    this.phases = new Map([START_ID, ...config.phases.map(({ phaseId }) => phaseId)].map((id, index) => [id, index]));
  }

  /** A path into `config`, as a path into what the person wrote. */
  written(path: string): string {
    return writtenPath(this.origins, path);
  }

  /** The formula at one place. Throws a `FormulaError`. */
  formula(source: string, path: string, wanted: Wanted, shadows?: readonly string[]): GameFormula {
    const formula = this.source.formula(source, path, wanted, shadows);
    this.formulas.set(formulaKey(source, shadows), formula);
    this.trees.set(path, formula.tree);
    for (const name of formula.names) {
      const tree = this.source.named.get(name);
      if (tree) this.named.set(name, tree);
    }
    return formula;
  }

  /** Adds a formula's problem, once: one in a name's text is met at each use of that name. */
  report(problem: Problem): void {
    const key = `${problem.path} ${problem.name ?? problem.message}`;
    if (!this.reported.has(key)) this.problems.push(problem);
    this.reported.add(key);
  }

  suggestions(known: Pick<ReadonlySet<string>, "keys">): string[] {
    return this.problems.length < MOST_SUGGESTIONS ? Array.from(known.keys()) : [];
  }

  private declareCounter(config: CounterConfig, index: number): Counter {
    const { name, min, max, start, scope, wrap, perStake, perSeat } = config;
    const counter: Counter = {
      name: interned(name),
      path: this.written(`counters[${index}]`),
      slot: this.slots.length,
      variable: this.variables.use(`counter_${aliasOf(name)}`)?.slot ?? -1,
      min,
      max,
      start,
      scope,
      wrap,
      perStake,
      othersAt: this.seats?.othersAt.get(name) ?? -1,
      seatNames: Array.from({ length: (perSeat && this.seats?.max) || 0 }, (_, at) => interned(`${name}_${at + 1}`)),
      isPublic: config.public,
      countOn: triggerOf(config.countOn),
      resetOn: triggerOf(config.resetOn),
      countsRounds: config.countOn === undefined && config.list === undefined,
    };
    this.slots.push(counter);
    return counter;
  }
}
