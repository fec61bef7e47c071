import {
  ConfigError,
  FormulaError,
  interned,
  isRecord,
  type Postfix,
  type Problem,
  type Scope,
  showValue,
  type Term,
} from "@dice/formula/host";
import { Compiler } from "./config/compiler";
import type { GameConfig } from "./config/schema";
import { addUsage, emptyUsage, type Usage, variablesFrom } from "./config/usage";
import type { Variable } from "./config/variables";
import type { Extensions } from "./extensions/definitions";
import type { Registry } from "./extensions/registry";
import { FORMAT_VERSION } from "./limits";
import { compileLucky, type Lucky } from "./lucky/candidates";
import { compileTargets, type Target } from "./modes/targets";
import { compileInputs, type Input, type Needs, needsOf } from "./request/needs";
import { compileCost } from "./rewards/cost";
import { Rulebook } from "./rules/rulebook";
import { compileRules, type Rule } from "./rules/rules";
import { type Counter, compileCounters } from "./state/counters";
import type { Turn } from "./turn";

/** A checked config as JSON: what `dice build` writes and `compileGame` reads. */
export interface BuiltGame {
  readonly formatVersion: number;
  readonly configHash: string;
  readonly config: GameConfig;
  /** Each formula of the config, parsed, so that playing needs no parser. */
  readonly formulas: Readonly<Record<string, Postfix>>;
}

/** A loaded game. It keeps nothing about any player, so one serves them all. */
export interface Game {
  /** SHA-256 of the key-sorted config as written. */
  readonly configHash: string;
  /** The config with its defaults filled in. Do not change it. */
  readonly config: GameConfig;
  /** For `@dice/core/engine` only. */
  readonly engine: Engine;
}

/** A resource and the formula of its amount. */
export interface Amount {
  readonly resource: string;
  readonly term: Term;
  readonly path: string;
}

/** The compiled form of a config. */
export interface Engine {
  readonly registry: Registry;
  readonly formulas: ReadonlyMap<string, Postfix>;
  /** One for each Normal dice set, by its id. */
  readonly rulebooks: ReadonlyMap<string, Rulebook>;
  readonly firstRulebook: Rulebook;
  /** In the order in which they are tried. */
  readonly rules: readonly Rule[];
  readonly lucky: Lucky;
  readonly targets: ReadonlyMap<string, Target>;
  readonly counters: readonly Counter[];
  readonly inputs: readonly Input[];
  readonly inputsByName: ReadonlyMap<string, Input>;
  readonly defaultReward: Amount;
  readonly cost: Amount | undefined;
  readonly onNoMatch: GameConfig["onNoMatch"];
  readonly variables: ReadonlyMap<string, Variable>;
  readonly slotCount: number;
  /** All that the config reads. */
  readonly usage: Usage;
  /** Each place where a formula reads the request. */
  readonly requestReaders: readonly string[];
  /** What a roll's request must give, and what matching alone needs. */
  readonly rollNeeds: Needs;
  readonly matchNeeds: Needs;
  /** A turn that no call is using. */
  spareTurn: Turn | undefined;
}

/** How much one game may remember of the dice that it has seen, in units of roughly 16 bytes. */
const CACHE_ROOM = 1 << 20;

/** Each rule adds this, so that a plan which leaves all of them open always fits. */
const ROOM_PER_RULE = 32;

/** A built config has each of these, even if it is empty. */
const SECTIONS = [
  "diceSets",
  "rules",
  "luckyCandidates",
  "luckyFilters",
  "targets",
  "defaultReward",
  "inputs",
  "counters",
] as const;

export function versionProblem(version: unknown, path: string = "formatVersion"): Problem {
  const message = `Format version ${showValue(version)} is not one that this release reads; it reads version ${FORMAT_VERSION}.`;
  return { code: "format-version", path, message };
}

/** Compiles what `dice build` wrote, with the extensions that it was built with. Throws a `ConfigError`. */
export function compileGame(built: BuiltGame, extensions: Extensions = {}): Game {
  if (!isRecord(built) || typeof built.configHash !== "string" || !isRecord(built.config)) {
    const message = "compileGame needs what `dice build` wrote. For a config as it was typed, use loadGame.";
    throw new ConfigError([{ code: "not-built", path: "", message }]);
  }
  if (built.formatVersion !== FORMAT_VERSION) throw new ConfigError([versionProblem(built.formatVersion)]);
  const { config, configHash } = built;
  const lacking = SECTIONS.find((section) => typeof config[section] !== "object" || config[section] === null);
  if (lacking) {
    const message = `The built game is damaged: it has no ${lacking}. Run \`dice build\` again.`;
    throw new ConfigError([{ code: "not-built", path: `config.${lacking}`, message }]);
  }
  const formulas = new Map(Object.entries(built.formulas ?? {}));
  return compileConfig(config, configHash, extensions, (source, path) => {
    const postfix = formulas.get(source);
    if (Array.isArray(postfix)) return postfix;
    throw new FormulaError(
      "syntax",
      `The formula ${showValue(source)} was not built. Run \`dice build\` again.`,
      0,
      path,
    );
  });
}

/** Compiles a checked config. Throws a `ConfigError` with every reference that leads nowhere. */
export function compileConfig(
  config: GameConfig,
  configHash: string,
  extensions: Extensions,
  parse: Scope["parse"],
): Game {
  const compiler = new Compiler(config, extensions, parse);
  const rules = compileRules(compiler);

  // What any roll may come to, whichever rule it matched.
  const shared = compiler.at("");
  const targets = compileTargets(shared);
  const lucky = compileLucky(shared, targets);
  const term = shared.number(config.defaultReward.amount, "defaultReward", "amount");
  const defaultReward = { resource: interned(config.defaultReward.resource), term, path: "defaultReward" };
  const cost = compileCost(shared);
  const counters = compileCounters(shared);
  const inputs = compileInputs(compiler);

  const matching = emptyUsage();
  const everyRoll = emptyUsage();
  addUsage(everyRoll, shared.usage);
  for (const rule of rules) {
    addUsage(matching, rule.matcherUsage);
    addUsage(everyRoll, rule.rollUsage);
  }
  const usage = emptyUsage();
  addUsage(usage, matching);
  addUsage(usage, everyRoll);

  const cache = { room: CACHE_ROOM + ROOM_PER_RULE * rules.length };
  const variables = { all: variablesFrom(usage, "dice"), live: variablesFrom(everyRoll, "dice") };
  const books = compiler.diceSets.map((set) => new Rulebook(set, rules, variables, shared.usage, cache));
  const [firstRulebook] = books;
  if (compiler.problems.length > 0 || !firstRulebook) throw new ConfigError(distinct(compiler.problems));
  const engine: Engine = {
    registry: compiler.registry,
    formulas: compiler.formulas,
    rulebooks: new Map(books.map((book) => [book.set.diceSetId, book])),
    firstRulebook,
    rules,
    lucky,
    targets,
    counters,
    inputs,
    inputsByName: new Map(inputs.map((input) => [input.name, input])),
    defaultReward,
    cost,
    onNoMatch: config.onNoMatch,
    variables: compiler.variables,
    slotCount: compiler.slotCount,
    usage,
    requestReaders: compiler.requestReaders,
    rollNeeds: needsOf(usage, inputs, lucky),
    matchNeeds: needsOf(matching, inputs),
    spareTurn: undefined,
  };
  return { configHash, config, engine };
}

/** A formula that several places share is compiled for each of them, but its problem is one problem. */
function distinct(problems: readonly Problem[]): Problem[] {
  return Array.from(new Map(problems.map((problem) => [`${problem.path} ${problem.message}`, problem])).values());
}
