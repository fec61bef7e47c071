import { formatNumber, type Guarantee, guaranteesFor, type PlayOptions } from "@dice/analysis";
import type { CounterConfig, Game } from "@dice/core";

interface Subject {
  readonly name: string;
  /** As `guaranteesFor` takes them. Any one of them counts. */
  readonly keys: readonly string[];
}

const anyOf = (names: readonly string[]): string => new Intl.ListFormat("en", { type: "disjunction" }).format(names);
const rolls = (count: number): string => (count === 1 ? "roll" : `${formatNumber(count)} rolls`);

function subjectOf({ ruleIds = [], resultKeys = [] }: Partial<NonNullable<CounterConfig["resetOn"]>>): Subject {
  return {
    name: anyOf([...new Set([...ruleIds, ...resultKeys])].map((key) => `“${key}”`)),
    keys: [...ruleIds.map((key) => `rule:${key}`), ...resultKeys.map((key) => `result:${key}`)],
  };
}

/** Each rule, result and mode, then the sets of them that a pity counter is likely to promise. */
function subjectsOf({ config }: Game): Subject[] {
  const resultKeys = config.luckyCandidates.map(({ resultKey }) => resultKey);
  const sets = [
    { ...subjectOf({ resultKeys }), name: "Lucky Dice" },
    ...config.counters.map(({ resetOn = {} }) => subjectOf(resetOn)),
  ];
  return [
    ...config.rules.map(({ ruleId }) => subjectOf({ ruleIds: [ruleId] })),
    ...resultKeys.map((key) => subjectOf({ resultKeys: [key] })),
    ...config.targets.flatMap(({ modes }) =>
      modes.map(({ modeKey }) => ({ name: `“${modeKey}”`, keys: [`mode:${modeKey}`] })),
    ),
    ...sets.filter(({ keys }) => keys.length > 0),
  ];
}

function promises(name: string, { first, always }: Guarantee): string[] {
  return [
    ...(always !== null && always > 1 ? [`Every player gets ${name} at least once in every ${rolls(always)}.`] : []),
    ...(first !== null && first !== always ? [`A new player gets ${name} within the first ${rolls(first)}.`] : []),
  ];
}

/** What is certain to come within a number of rolls, in words. Each is proven over all states, and not read off a counter. */
export function guaranteesOf(game: Game, options: PlayOptions): string[] {
  const subjects = subjectsOf(game);
  const found = guaranteesFor(
    game,
    subjects.map(({ keys }) => keys),
    options,
  );
  return Array.from(new Set(found.flatMap((guarantee, index) => promises(subjects[index]?.name ?? "", guarantee))));
}

/** The counters and cooldowns by which a player's past rolls change the odds, in words. `comes` picks the results to mention. */
export function memoryOf({ config }: Game, comes: (resultKey: string) => boolean): string[] {
  const counters = config.counters.map(({ max, countOn, resetOn }) => {
    const counted = countOn ? `rolls that give ${subjectOf(countOn).name}` : "rolls";
    return `The game counts your ${counted}${resetOn ? ` since your last ${subjectOf(resetOn).name}` : ""}, up to ${formatNumber(max)}.`;
  });
  const cooldowns = config.luckyCandidates.flatMap(({ resultKey, cooldownRule, isDefault }) => {
    const { rolls: count, seconds } = cooldownRule ?? {};
    if (!(count || seconds) || !comes(resultKey)) return [];
    const span = count ? rolls(count) : `${seconds} seconds`;
    return [
      `After “${resultKey}”, it cannot come in the next ${span}${isDefault ? ", unless no other result can" : ""}.`,
    ];
  });
  return [...counters, ...cooldowns];
}
