import type { Interval, Odds, Simulation, Wait } from "@dice/analysis";
import { describeRule, type Game } from "@dice/core";

/** A rule, result, mode, choice or outcome. A simulation has `ci95`, and no `wait`. */
export interface EventRow {
  readonly key: string;
  /** What a rule needs, or the target that a result or mode belongs to. */
  readonly note?: string;
  /** For a rule or a choice. */
  readonly phaseId?: string;
  /** The share of rounds that have it; and its mean count in one, if it can come more than once. */
  readonly probability: number;
  readonly perRound?: number;
  readonly exact?: string;
  readonly ci95?: Interval;
  readonly wait?: Wait;
}

export interface Events {
  readonly outcomes: readonly EventRow[];
  readonly fallbacks: readonly EventRow[];
  /** Phase by phase, in the order in which they are tried. */
  readonly rules: readonly EventRow[];
  readonly choices: readonly EventRow[];
  readonly results: readonly EventRow[];
  readonly modes: readonly EventRow[];
}

type Kind = "outcome" | "fallback" | "rule" | "choice" | "result" | "mode";

export function eventsOf(game: Game, figures: Odds | Simulation, waits: ReadonlyMap<string, Wait>): Events {
  function row(kind: Kind, key: string, note?: string, phaseId?: string): EventRow {
    const figure = figures[`${kind}s`][key] ?? { probability: 0 };
    const { probability } = figure;
    const certainty = "ci95" in figure ? { ci95: figure.ci95 } : { exact: figure.exact };
    const perRound = "perRound" in figure && figure.perRound > probability * (1 + 1e-9) ? figure.perRound : undefined;
    return { key, note, phaseId, probability, perRound, ...certainty, wait: waits.get(`${kind}:${key}`) };
  }
  const happening = (kind: "outcome" | "fallback"): EventRow[] =>
    Object.keys(figures[`${kind}s`])
      .map((key) => row(kind, key))
      .filter(({ probability }) => probability > 0);
  const { luckyCandidates, targets } = game.config;
  const { phases } = game.program;
  return {
    outcomes: happening("outcome"),
    fallbacks: happening("fallback"),
    rules: phases.flatMap(({ phaseId, book }) =>
      book.rules.map(({ config }) =>
        row(
          "rule",
          config.ruleId,
          config.matcher || config.when !== undefined ? describeRule(game, config) : "always",
          phaseId,
        ),
      ),
    ),
    choices: phases.flatMap(({ phaseId, choices = [] }) =>
      choices.map(({ config }) => row("choice", config.choiceId, undefined, phaseId)),
    ),
    results: luckyCandidates.map(({ resultKey, targetKey }) => row("result", resultKey, `starts ${targetKey}`)),
    modes: targets.flatMap(({ targetKey, modes }) =>
      modes.map(({ modeKey, kind }) => row("mode", modeKey, `${kind} mode of ${targetKey}`)),
    ),
  };
}
