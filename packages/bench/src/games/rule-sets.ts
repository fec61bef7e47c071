import { type Game, loadGame } from "@dice/core";
import { type RandomSource, seededRandom } from "@dice/random";
import { FACES, type Fact, type Facts, factsOf } from "./facts";

/** An inclusive bound on one fact. */
export interface Clause {
  readonly fact: Fact;
  readonly min?: number;
  readonly max?: number;
}

/** A rule in a form that every engine can be given: all its clauses must hold, and the first such rule wins. */
export interface PlainRule {
  readonly id: string;
  readonly clauses: readonly Clause[];
}

export interface RuleSet {
  readonly dice: number;
  readonly rules: readonly PlainRule[];
  readonly game: Game;
}

const COUNTS = ["two", "three", "four", "five", "six", "clover"] as const;
const CATCH_ALL: PlainRule = { id: "any", clauses: [{ fact: "sum", min: 0 }] };
export const MAX_DRY = 100;
export const MAX_LEVEL = 60;

export function rollFaces(dice: number, random: RandomSource): string[] {
  return Array.from({ length: dice }, () => FACES[random.int(FACES.length)] ?? "");
}

function matcherOf({ fact, min, max }: Clause): object {
  if (fact === "sum") return { matcherType: "NumberSumRange", minSum: min, maxSum: max };
  if (fact === "kind") return { matcherType: "NumberOfAKind", ofAKindCount: min };
  if (fact !== "dry" && fact !== "level")
    return { matcherType: "FaceCountRange", faceKey: FACES[COUNTS.indexOf(fact)], minCount: min, maxCount: max };
  const name = fact === "dry" ? "counter_dry" : "player_level";
  return {
    matcherType: "Condition",
    condition: [
      ...(min === undefined ? [] : [`${name} >= ${min}`]),
      ...(max === undefined ? [] : [`${name} <= ${max}`]),
    ],
  };
}

export function configOf(dice: number, rules: readonly PlainRule[]): object {
  const readsDry = rules.some(({ clauses }) => clauses.some(({ fact }) => fact === "dry"));
  return {
    diceSets: [{ diceSetId: "main", diceCount: dice, faces: FACES }],
    rules: rules.map(({ id, clauses }, index) => ({
      ruleId: id,
      matcher: { matcherType: "AllOf", matchers: clauses.map(matcherOf) },
      actions: [{ actionType: "grant_reward", params: { amount: `number_sum + ${rules.length - index}` } }],
    })),
    counters: readsDry ? [{ name: "dry", max: MAX_DRY, resetOn: { ruleIds: [rules[0]?.id] } }] : [],
    cost: { resource: "coins", amount: 100 },
  };
}

export function ruleSetOf(dice: number, rules: readonly PlainRule[]): RuleSet {
  return { dice, rules, game: loadGame(configOf(dice, rules)) };
}

/** Clauses that one random roll meets: its whole combo, or a few of its facts. */
function diceClauses(facts: Facts, random: RandomSource): Clause[] {
  const shown = COUNTS.filter((fact) => facts[fact] > 0);
  const some = shown[random.int(shown.length)] ?? "clover";
  const sum: Clause = { fact: "sum", min: facts.sum - random.int(2), max: facts.sum + random.int(2) };
  const shapes: Clause[][] = [
    shown.map((fact) => ({ fact, min: facts[fact], max: facts[fact] })),
    [{ fact: some, min: facts[some], max: facts[some] }, sum],
    [{ fact: "kind", min: Math.max(1, facts.kind) }, { fact: some, min: facts[some] }, sum],
  ];
  return shapes[random.int(shapes.length)] ?? [];
}

function playerClause(random: RandomSource): Clause {
  const [fact, top] = random.int(2) === 0 ? (["dry", MAX_DRY] as const) : (["level", MAX_LEVEL] as const);
  const min = random.int(top);
  return { fact, min, max: min + random.int(Math.ceil(top / 10)) };
}

function holds({ clauses }: PlainRule, facts: Facts): boolean {
  return clauses.every(({ fact, min = 0, max = Number.POSITIVE_INFINITY }) => facts[fact] >= min && facts[fact] <= max);
}

/**
 * Random rules, the rarest first as a designer ranks them, and one last rule for any roll.
 * With `readsPlayer`, each reads a counter or the level before the dice.
 */
export function generatedRules(dice: number, count: number, readsPlayer: boolean = false): PlainRule[] {
  const random = seededRandom(`${dice} ${count} ${readsPlayer ? "both" : "dice"}`);
  const anyFacts = (): Facts => factsOf(rollFaces(dice, random), random.int(MAX_DRY + 1), random.int(MAX_LEVEL + 1));
  const sample = Array.from({ length: 500 }, anyFacts);
  const rules = Array.from({ length: count - 1 }, (_, index) => {
    const clauses = [...(readsPlayer ? [playerClause(random)] : []), ...diceClauses(anyFacts(), random)];
    const rule = { id: `rule${index}`, clauses };
    return { rule, hits: sample.filter((facts) => holds(rule, facts)).length };
  });
  return [...rules.sort((a, b) => a.hits - b.hits).map(({ rule }) => rule), CATCH_ALL];
}

/** Rules in no order, each a sum and two face counts, so that a peer meets an early match more often. */
export function sumAndCountRules(dice: number, count: number): PlainRule[] {
  const random = seededRandom(`${dice} ${count} sums`);
  const rules = Array.from({ length: count - 1 }, (_, index): PlainRule => {
    const facts = factsOf(rollFaces(dice, random));
    const first = random.int(COUNTS.length);
    const counted = [first, first + 1 + random.int(COUNTS.length - 1)].map((at) => COUNTS[at % COUNTS.length] ?? "two");
    const counts = counted.map((fact) => ({ fact, min: facts[fact], max: facts[fact] }));
    return { id: `rule${index}`, clauses: [{ fact: "sum", min: facts.sum, max: facts.sum }, ...counts] };
  });
  return [...rules, CATCH_ALL];
}

/** The specification's three rules. */
export const LUCKY_DICE_RULES: readonly PlainRule[] = [
  { id: "normal_clover_clover_lucky_dice", clauses: [{ fact: "clover", min: 2, max: 2 }] },
  { id: "normal_number_clover_bonus", clauses: [{ fact: "clover", min: 1 }] },
  { id: "normal_all_numbers_reward", clauses: [{ fact: "clover", min: 0, max: 0 }] },
];
