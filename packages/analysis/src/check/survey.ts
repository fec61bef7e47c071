import { type Face, facesOf, type Plan, type Rule, readFacts, rollDice } from "@dice/core/engine";
import { seededRandom } from "@dice/random";
import { AnalysisError } from "../analysis-error";
import { eachCombination } from "../model/combinations";
import { type Hand, handsOf, showDice } from "../model/hands";
import type { Trial } from "../model/trial";

/** The dice to search one set with. */
export interface Survey {
  readonly hands: readonly Pick<Hand, "shown" | "plan">[];
  /** False if the set has too many combinations, and these are a sample. */
  readonly isWhole: boolean;
}

/** A sample is this many rolls, but fewer where each must be tested against very many rules. */
const SAMPLE = 20_000;
const SAMPLE_RULE_TESTS = 50_000_000;

/** Every hand of the trial's dice set or, if they are too many, a seeded sample and each face by itself. */
export function surveyOf(trial: Trial): Survey {
  try {
    return { hands: handsOf(trial).hands, isWhole: true };
  } catch (error) {
    if (!(error instanceof AnalysisError)) throw error;
  }
  const set = trial.firstSet;
  const random = seededRandom("survey");
  const canShow = (face: Face): boolean =>
    set.dice.every(({ faces, table }) => (table?.weights[faces.indexOf(face)] ?? 0) > 0);
  const rolls = set.faces.filter(canShow).map((face) => set.dice.map(() => face));
  for (let count = Math.min(SAMPLE, SAMPLE_RULE_TESTS / trial.program.rules.length); count > 0; count--) {
    rolls.push(
      facesOf(
        rollDice(
          set,
          { values: trial.values, random, stored: undefined, onWarning: undefined },
          { ...trial.position, held: [] },
        ),
      ),
    );
  }
  const seen = new Set<Plan>();
  const hands = rolls.flatMap((shown): Survey["hands"] => {
    const plan = showDice(trial, shown);
    if (plan.id < 0) return [{ shown, plan: undefined }];
    return plan.readsFaces || seen.size < seen.add(plan).size ? [{ shown, plan }] : [];
  });
  return { hands, isWhole: false };
}

/** Dice that fit a rule, and the rules that always stop the matching before it. */
export interface Eclipse {
  /** Rules that the same dice fit share one list. */
  readonly shown: Face[];
  readonly by: Set<Rule>;
}

/** For rules that are in no plan of the trial's set, finds the dice that fit them. A rule that none fit is left out. */
export function eclipsesOf(trial: Trial, rules: readonly Rule[]): Map<Rule, Eclipse> {
  const set = trial.firstSet;
  const eclipses = new Map<Rule, Eclipse>();
  const own = rules.filter(({ diceSets }) => diceSets.includes(set));
  if (own.length === 0) return eclipses;
  eachCombination(set, (shown) => {
    const winner = showDice(trial, shown).contenders.at(-1)?.rule;
    readFacts(trial.program.start.book.facts, trial);
    let kept: Face[] | undefined;
    for (const rule of own) {
      if (!winner || rule.matcher.narrow(trial) === false) continue;
      kept ??= shown.slice();
      const eclipse = eclipses.get(rule) ?? { shown: kept, by: new Set() };
      eclipses.set(rule, eclipse);
      eclipse.by.add(winner);
    }
  });
  return eclipses;
}
