import { AnalysisError, exactOdds, formatNumber, type Odds, type PlayOptions } from "@dice/analysis";
import { describeRule, type Game, getDiceSet } from "@dice/core";
import { bandName, bandsOf } from "../figures/bands";
import { refuseFailingRolls } from "../figures/failing-rolls";
import { luckyChance } from "../figures/lucky-chance";
import { describeConditions } from "../text/conditions";
import { guaranteesOf, memoryOf } from "../text/guarantees";

export interface DisclosureRow {
  readonly item: string;
  readonly detail?: string;
  /** Its chance within its stage: on its die, among Lucky results, or among its target's modes. */
  readonly withinStage?: number;
  /** Its chance in a new player's first roll, before any pity. Only for a game with state. */
  readonly firstRoll?: number;
  /** Its chance per roll in the long run, pity and cooldowns included. */
  readonly overall?: number;
}

export interface Stage {
  readonly title: string;
  readonly rows: readonly DisclosureRow[];
}

/** A game's odds for its players. What comes neither in the first roll nor in the long run is left out. */
export interface Disclosure {
  readonly configHash: string;
  readonly stages: readonly Stage[];
  /** Sentences. */
  readonly guarantees: readonly string[];
  readonly notes: readonly string[];
}

const MOST_AMOUNTS = 100;

function diceStage(game: Game, { request }: PlayOptions): Stage {
  const dice = game.program.startSets.get(getDiceSet(game, request).diceSetId)?.dice ?? [];
  const distinct = Array.from(new Set(dice));
  const rows = distinct.flatMap(({ faces, table }, place) =>
    (table ? faces : []).map(({ key }, index) => ({
      item: key,
      detail: distinct.length > 1 ? `die ${place + 1}` : dice.length > 1 ? `each of ${dice.length} dice` : undefined,
      withinStage: (table?.weights[index] ?? 0) / (table?.total ?? 1),
    })),
  );
  return { title: "Dice", rows: rows.length > 1 ? rows : [] };
}

function eventStages(game: Game, odds: Odds, first: Odds | undefined): Stage[] {
  const chances = (of: (figures: Odds) => number | undefined) => ({
    firstRoll: first && (of(first) ?? 0),
    overall: of(odds) ?? 0,
  });
  const row = (group: "rules" | "results" | "modes" | "fallbacks", item: string, detail?: string) => ({
    item,
    detail,
    ...chances((figures) => figures[group][item]?.probability),
  });
  function shared(rows: readonly ReturnType<typeof row>[]): DisclosureRow[] {
    const total = rows.reduce((sum, { overall }) => sum + overall, 0);
    return rows.map((own) => ({ ...own, withinStage: total > 0 ? own.overall / total : undefined }));
  }
  // A condition's formula is the designer's language, not the player's.
  const rules = game.program.rules.map(({ config }) =>
    row(
      "rules",
      config.ruleId,
      !config.matcher ||
        config.when !== undefined ||
        JSON.stringify(config.matcher).includes('"matcherType":"Condition"')
        ? undefined
        : describeRule(game, config),
    ),
  );
  const results = shared(game.config.luckyCandidates.map(({ resultKey }) => row("results", resultKey)));
  const modes = game.config.targets.flatMap(({ targetKey, modes }) =>
    shared(modes.map(({ modeKey }) => row("modes", modeKey, `in ${targetKey}`))),
  );
  return [
    { title: "What a roll matches", rows: [...rules, { ...row("fallbacks", "no_match"), item: "None of these" }] },
    { title: "Lucky Dice", rows: [...results, { item: "Any result", ...chances(luckyChance) }] },
    { title: "Modes", rows: modes },
  ];
}

/** A table of one roll's stages would misstate a game whose dice change, or whose rounds have several steps. */
function refuseRounds({ program }: Game): void {
  const varying = Array.from(program.diceSets.values()).find(
    ({ stockAt, usage }) => stockAt >= 0 || usage.variables.size > 0,
  );
  const goesOn = program.rules.some(({ actions }) => actions.some(({ actionType }) => actionType === "go_to"));
  if (!varying && program.phases.length === 1 && !goesOn) return;
  const message =
    "A disclosure covers only games of one roll of dice that always fall alike. `dice odds` has this game's figures.";
  throw new AnalysisError("bad-option", message, varying?.path ?? "phases");
}

function rewardStages({ rewards }: Odds): Stage[] {
  return Object.entries(rewards)
    .filter(([, { max }]) => max !== 0)
    .map(([resource, { distribution }]) => ({
      title: `Reward in ${resource}`,
      rows: bandsOf(distribution, MOST_AMOUNTS).map((band) => ({
        item: band.to === 0 ? "None" : bandName(band),
        overall: band.probability,
      })),
    }));
}

/**
 * The odds of each stage of a roll, and its guarantees. Published odds must be exact, so it throws as `exactOdds` does,
 * and a `RollError` if any roll can fail.
 */
export function disclosureOf(game: Game, { request, secondsPerRoll }: PlayOptions = {}): Disclosure {
  const options = { request, secondsPerRoll, bestStakes: false };
  refuseRounds(game);
  const odds = exactOdds(game, options);
  refuseFailingRolls(odds, "the odds are not fit to publish");
  const first = odds.states > 1 ? exactOdds(game, { ...options, firstRoll: true }) : undefined;
  const stages = [diceStage(game, options), ...eventStages(game, odds, first), ...rewardStages(odds)]
    .map(({ title, rows }) => ({ title, rows: rows.filter((row) => row.withinStage || row.firstRoll || row.overall) }))
    .filter(({ rows }) => rows.length > 0);
  const guarantees = first ? guaranteesOf(game, options) : [];
  const comes = (key: string): boolean => [odds, first].some((figures) => figures?.results[key]?.probability);
  const notes = [
    `These odds are for ${describeConditions(options)}.`,
    odds.cost &&
      `A roll costs ${formatNumber(odds.cost.mean)} ${odds.cost.resource}${typeof game.config.cost?.amount === "number" ? "" : " on average"}.`,
    first
      ? "“First roll” is a new player's chance. “Overall” is the chance per roll over many rolls, with guarantees and cooldowns included."
      : "Every roll has the same odds, whatever came before it.",
    ...(first ? memoryOf(game, comes) : []),
    game.config.rules.some(({ stopAfterMatched }) => !stopAfterMatched) &&
      "One roll may match several lines, so those may add up to more than 100%.",
    "Percentages are rounded.",
  ];
  return {
    configHash: game.configHash,
    stages,
    guarantees:
      guarantees.length > 0
        ? guarantees
        : ["Nothing that is left to chance is guaranteed within a set number of rolls."],
    notes: notes.filter((note) => typeof note === "string"),
  };
}
