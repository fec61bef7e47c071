import {
  bindCondition,
  bindNumber,
  type ConditionSpec,
  joinPath,
  type NumberSpec,
  type PathKey,
  type Postfix,
  type Problem,
  type Scope,
  showValue,
  type Term,
  type Test,
  unknownName,
} from "@dice/formula/host";
import type { z } from "zod";
import { compileDiceSets, type DiceSet } from "../dice/dice-set";
import type { Extensions, ExtensionType, Matcher, Pending, Reading, RollTest, Site } from "../extensions/definitions";
import { type Registry, registryOf } from "../extensions/registry";
import { compileMatcher } from "../matchers/compile-matcher";
import type { MatcherSpec } from "./kit";
import type { GameConfig } from "./schema";
import { addUsage, EVERYTHING, emptyUsage, type Usage } from "./usage";
import { declareVariables, type Variable } from "./variables";

/** Suggestions cost a search each, so a config with more problems than this gets none for the rest. */
const MOST_SUGGESTIONS = 100;

/** What the parts of one config share while they are compiled. */
export class Compiler {
  readonly problems: Problem[] = [];
  readonly registry: Registry;
  readonly diceSets: readonly DiceSet[];
  readonly variables: ReadonlyMap<string, Variable>;
  /** Each target's modes, by their keys. */
  readonly targets: ReadonlyMap<string, ReadonlyMap<string, unknown>>;
  readonly formulas = new Map<string, Postfix>();
  /** Each place where a formula reads the request. */
  readonly requestReaders: string[] = [];
  slotCount: number;
  pendingCount = 0;

  constructor(
    readonly config: GameConfig,
    readonly extensions: Extensions,
    private readonly parser: Scope["parse"],
  ) {
    this.registry = registryOf(extensions);
    this.diceSets = compileDiceSets(config.diceSets, this.problems);
    this.variables = declareVariables(config, this.diceSets, this.problems);
    this.slotCount = this.variables.size;
    this.indexBy(config.diceSets, "diceSets", "diceSetId");
    const targets = this.indexBy(config.targets, "targets", "targetKey");
    this.targets = new Map(
      Array.from(targets, ([key, { modes }]) => [key, new Map(modes.map((mode) => [mode.modeKey, mode]))]),
    );
  }

  parse(source: string, path: string): Postfix {
    const postfix = this.formulas.get(source) ?? this.parser(source, path);
    this.formulas.set(source, postfix);
    return postfix;
  }

  /** A site that starts with nothing read. */
  at(path: string, diceSets: readonly DiceSet[] = this.diceSets): CompileSite {
    return new CompileSite(this, path, diceSets, emptyUsage(), emptyUsage());
  }

  /** A list's entries by their id, reporting each id that is repeated. */
  indexBy<Key extends string, Entry extends Readonly<Record<Key, string>>>(
    entries: readonly Entry[],
    path: string,
    key: Key,
    index: Map<string, Entry> = new Map(),
  ): Map<string, Entry> {
    entries.forEach((entry, place) => {
      if (!index.has(entry[key])) index.set(entry[key], entry);
      else
        this.problems.push({
          code: "repeated-id",
          path: joinPath(path, place, key),
          message: `The ${key} ${showValue(entry[key])} is used twice.`,
        });
    });
    return index;
  }

  suggestions(known: ReadonlyMap<string, unknown>): string[] {
    return this.problems.length < MOST_SUGGESTIONS ? Array.from(known.keys()) : [];
  }
}

/** The engine's own view of a `Site`. */
export class CompileSite implements Site {
  readonly config: GameConfig;

  constructor(
    readonly compiler: Compiler,
    readonly path: string,
    readonly diceSets: readonly DiceSet[],
    /** All that this place reads. */
    readonly usage: Usage,
    /** The part of it that matchers left for each roll to read. */
    readonly pendingUsage: Usage,
  ) {
    this.config = compiler.config;
  }

  /** A field of this place, whose reading counts as this place's. */
  child(...keys: PathKey[]): CompileSite {
    return new CompileSite(this.compiler, joinPath(this.path, ...keys), this.diceSets, this.usage, this.pendingUsage);
  }

  /** Compiles `spec` with the registered type that the field `tag` names. Undefined, with a problem, if there is none. */
  extension<Compiled>(
    types: ReadonlyMap<string, ExtensionType<z.ZodRawShape, Compiled>>,
    tag: string,
    name: string,
    spec: Record<string, unknown>,
    ...keys: PathKey[]
  ): Compiled | undefined {
    this.checkName("type", name, types, tag);
    const type = types.get(name);
    for (const reading of type?.reads ?? EVERYTHING) this.reads(reading);
    return type?.compile(spec, this.child(...keys));
  }

  number(spec: NumberSpec, ...keys: PathKey[]): Term {
    return bindNumber(spec, joinPath(this.path, ...keys), this.scope());
  }

  condition(spec: ConditionSpec, ...keys: PathKey[]): Test {
    return bindCondition(spec, joinPath(this.path, ...keys), this.scope());
  }

  matcher(spec: MatcherSpec, ...keys: PathKey[]): Matcher {
    const site = new CompileSite(
      this.compiler,
      joinPath(this.path, ...keys),
      this.diceSets,
      emptyUsage(),
      this.pendingUsage,
    );
    const matcher = compileMatcher(spec, site);
    addUsage(this.usage, site.usage);
    return matcher;
  }

  reads(reading: Reading): void {
    this.usage.readings.add(reading);
  }

  pending(test: RollTest): Pending {
    addUsage(this.pendingUsage, this.usage);
    return { key: String(this.compiler.pendingCount++), test };
  }

  checkFace(key: string, ...keys: PathKey[]): void {
    if (this.diceSets.some(({ byKey }) => byKey.has(key))) return;
    this.checkName("face", key, new Map(this.diceSets.flatMap(({ byKey }) => Array.from(byKey))), ...keys);
  }

  checkName(kind: string, name: string, known: ReadonlyMap<string, unknown>, ...keys: PathKey[]): boolean {
    if (known.has(name)) return true;
    this.compiler.problems.push(
      unknownName(kind, name, this.compiler.suggestions(known), joinPath(this.path, ...keys)),
    );
    return false;
  }

  checkTarget(targetKey: string, modeKey?: string): void {
    if (!this.checkName("target", targetKey, this.compiler.targets, "targetKey") || modeKey === undefined) return;
    this.checkName("mode", modeKey, this.compiler.targets.get(targetKey) ?? new Map(), "modeKey");
  }

  problem(code: string, message: string, ...keys: PathKey[]): void {
    this.compiler.problems.push({ code, path: joinPath(this.path, ...keys), message });
  }

  private scope(): Scope {
    const { compiler, usage } = this;
    return {
      extensions: compiler.extensions,
      parse: (source, path) => compiler.parse(source, path),
      mayFail() {
        usage.mayFail = true;
      },
      slotOf(name, path) {
        const variable = compiler.variables.get(name);
        if (variable) usage.variables.set(variable, path);
        if (variable?.source === "request") compiler.requestReaders.push(path);
        return variable?.slot;
      },
      variableNames: () => compiler.suggestions(compiler.variables),
      newSlot: () => compiler.slotCount++,
      uses(what, path) {
        if (what === "random") usage.readings.add("random");
        else
          compiler.problems.push({
            code: "bad-value",
            path,
            message: "A game sees no stored resources. Pass the balance as an input.",
          });
      },
      report: (problem) => compiler.problems.push(problem),
    };
  }
}
