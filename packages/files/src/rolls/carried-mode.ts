import { completeMode, type Game, initialState, type PendingMode, type Rewards, stateProblems } from "@dice/core";
import {
  ConfigError,
  compileProvider,
  type Difference,
  FormulaError,
  firstDifference,
  isRecord,
  type NumberSpec,
} from "@dice/formula/runtime";

/** What could be said of a mode that an earlier roll started. */
export interface CarriedVerdict {
  readonly difference?: Difference | undefined;
  /** Some amount of its payout depends on that roll, which is not at hand. */
  readonly isUnchecked?: boolean;
}

/** An amount that no die, draw or state can change. */
function fixedAmount(spec: NumberSpec): number | undefined {
  try {
    const provider = compileProvider(spec);
    return provider.variables.length === 0 ? provider.evaluate() : undefined;
  } catch (error) {
    if (error instanceof FormulaError || error instanceof ConfigError) return undefined;
    throw error;
  }
}

function isPendingMode(game: Game, value: unknown): value is PendingMode {
  return isRecord(value) && stateProblems({ ...initialState(game), pendingMode: value }).length === 0;
}

function againstConfig(game: Game, mode: PendingMode): CarriedVerdict {
  const target = game.config.targets.find(({ targetKey }) => targetKey === mode.targetKey);
  const specs = target?.modes.find(({ modeKey }) => modeKey === mode.modeKey)?.payout;
  if (!specs) return { difference: { path: "modeKey", expected: mode.modeKey, actual: undefined } };
  const fixed: Rewards = {};
  const open: Rewards = {};
  for (const [resource, spec] of Object.entries(specs)) {
    const amount = fixedAmount(spec);
    if (amount === undefined) open[resource] = mode.payout[resource] ?? 0;
    else fixed[resource] = amount;
  }
  const { rewards } = completeMode(game, { ...initialState(game), pendingMode: mode }, mode.rollSessionId, fixed);
  const isPaid = ({ expected = 0, actual = 0 }: Difference): boolean => expected !== actual;
  return {
    difference: firstDifference({ payout: mode.payout }, { payout: { ...rewards, ...open } }, isPaid),
    isUnchecked: Object.keys(open).length > 0,
  };
}

/**
 * Checks a mode that a line says is due, though another roll started it: against what that roll
 * `started` (null for nothing) or, if it is not at hand, against the config's payout. `path` is the mode's place in the line.
 */
export function checkCarriedMode(
  game: Game,
  logged: unknown,
  path: string,
  started: PendingMode | null | undefined,
): CarriedVerdict {
  if (started === null || !isPendingMode(game, logged))
    return { difference: { path, expected: logged, actual: undefined } };
  const { difference, isUnchecked }: CarriedVerdict = started
    ? { difference: firstDifference(logged, started) }
    : againstConfig(game, logged);
  return { difference: difference && { ...difference, path: `${path}.${difference.path}` }, isUnchecked };
}
