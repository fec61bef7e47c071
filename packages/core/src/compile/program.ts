import { ConfigError } from "@dice/formula/host";
import type { Origins } from "../format/origins";
import type { GameConfig } from "../format/schema";
import type { Extensions } from "../model/extensions";
import type { Layout } from "../model/position";
import type { Target } from "../model/prizes";
import type { Program } from "../model/program";
import type { Usage } from "../model/usage";
import { everyAction } from "../rules/summaries";
import { addUsage, emptyUsage, usageOfAll, variablesFrom } from "../rules/usage";
import { STATE_KINDS } from "../state/list";
import type { Checks } from "./checks";
import { Compiler } from "./compiler";
import { compileDiceSets } from "./dice-sets";
import type { OpenFormulas } from "./formulas";
import { compileLucky } from "./lucky";
import { compileInputs, needsOf } from "./needs";
import { compilePhases } from "./phases";
import { CompileSite } from "./site";
import { compileTargets } from "./targets";
import { NEW_COUNT } from "./variables";
import { compileWinner } from "./winner";
import { compileWording } from "./wording";

/** Compiles a checked config. Throws a `ConfigError` with every reference that leads nowhere. */
export function compileProgram(
  config: GameConfig,
  origins: Origins | undefined,
  extensions: Extensions,
  formulas: OpenFormulas,
  version: number,
  checks?: Checks,
): Program {
  const compiler = new Compiler(config, origins, extensions, formulas, version, checks);
  const { shared, variables, problems } = compiler;
  const diceSets = compileDiceSets(compiler);
  const siteOf = (path: string, usage: Usage): CompileSite => new CompileSite(compiler, path, { diceSets }, usage);

  const rewarding = siteOf("defaultReward", shared.defaultReward);
  const term = rewarding.number(config.defaultReward.amount, "amount");
  const defaultReward = { resource: rewarding.resource(config.defaultReward.resource), term, path: rewarding.path };
  const prizes = siteOf("", addUsage(shared.prizes, shared.defaultReward));
  const targets = compileTargets(prizes);
  const lucky = compileLucky(prizes, targets);
  const phasesOf = (some: readonly Target[]): number[] => some.flatMap(({ modes }) => modes.map(({ phase }) => phase));
  for (const target of targets.values()) compiler.modePhases.set(target.targetKey, phasesOf([target]));
  compiler.modePhases.set(undefined, Array.from(new Set(phasesOf(lucky.candidates.map(({ target }) => target)))));
  const costUsage = emptyUsage();
  const cost = config.cost && {
    ...siteOf("cost.amount", costUsage).amount(config.cost.resource, config.cost.amount, "cost"),
    isFlat: false,
  };

  const winner = compileWinner(siteOf("winner", emptyUsage()));

  const thrownLater = new Set(config.phases.map(({ diceSetId }) => diceSetId));
  const throwsFirst = config.startAt === undefined;
  const startSets = diceSets.filter(
    ({ diceSetId, index }) => throwsFirst && (index === 0 || !thrownLater.has(diceSetId)),
  );
  const phases = compilePhases(compiler, startSets);
  const showsFewerDice = !throwsFirst || everyAction({ phases }).some(({ summary }) => summary.dice === "removes");
  if (!showsFewerDice) for (const check of compiler.wholeSetChecks) check();
  const inputs = compileInputs(compiler);
  compiler.source.finish?.();
  checks?.resources(compiler.resources, problems);
  const hasWords = (config.title ?? config.labels ?? config.payTable) !== undefined;
  const forWords = hasWords ? new Compiler(config, origins, extensions, formulas, version, undefined) : undefined;
  const wording = forWords && compileWording(forWords, phases, compiler.resources, checks);
  for (const problem of forWords?.problems ?? []) compiler.report(problem);
  const [firstSet] = diceSets;
  const [start] = phases;
  if (!firstSet) problems.push({ code: "no-normal-set", path: "diceSets", message: "A game needs a Normal dice set." });
  if (problems.length > 0 || !firstSet || !start) throw new ConfigError(problems);

  const books = phases.flatMap(({ book, choices = [] }) => [book, ...choices.map((choice) => choice.book)]);
  const usage = usageOfAll(
    [...books, ...diceSets].map((part) => part.usage).concat(shared.prizes, costUsage, winner?.usage ?? []),
  );
  const layout: Layout = {
    slots: compiler.slots,
    counters: Array.from(compiler.counters.values()),
    stocks: diceSets.filter(({ stockAt }) => stockAt >= 0),
    albums: diceSets.filter(({ albumAt }) => albumAt >= 0),
    cooldowns: lucky.candidates.flatMap(({ cooldown }) => cooldown ?? []),
    seats: compiler.seats,
    lowestStake: config.multipliers?.reduce((lowest, stake) => Math.min(lowest, stake)) ?? 1,
  };
  const ofState = variablesFrom(usage, "state");
  return {
    version,
    registry: compiler.registry,
    formulas: compiler.formulas,
    trees: compiler.trees,
    named: compiler.named,
    diceSets: compiler.diceSets,
    startSets: new Map(startSets.map((set) => [set.diceSetId, set])),
    firstSet,
    start,
    phases,
    hasChoices: phases.some(({ choices }) => choices),
    showsFewerDice,
    phasesById: new Map(phases.map((phase) => [phase.phaseId, phase])),
    rules: phases.flatMap(({ book }) => book.rules),
    lucky,
    targets,
    defaultReward,
    layout,
    stateKinds: STATE_KINDS.flatMap((kindOf) => kindOf(layout) ?? []),
    winner,
    inputs: new Map(inputs.map((input) => [input.name, input])),
    cost,
    multipliers: config.multipliers,
    onNoMatch: config.onNoMatch,
    resources: compiler.resources,
    variables: variables.byName,
    functions: variables.functions,
    slotCopies: [
      ...layout.counters.flatMap(({ variable, slot }) => [variable, slot]),
      ...ofState.flatMap(({ slot, span, fullSum }) => (span && fullSum === undefined ? [slot, span[0]] : [])),
    ],
    slotSums: ofState.filter(({ fullSum }) => fullSum !== undefined),
    newCountSlot: variables.byName.get(NEW_COUNT)?.slot ?? -1,
    slotCount: variables.slotCount,
    usage,
    costUsage,
    requestReaders: compiler.requestReaders,
    rollNeeds: needsOf(usage, inputs, lucky),
    matchNeeds: needsOf(usageOfAll(start.book.rules.map(({ matcherUsage }) => matcherUsage)), inputs),
    wording,
  };
}
