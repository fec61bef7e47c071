import { unknownName } from "@dice/formula/host";
import { RandomError } from "@dice/random";
import { failureOf, RollError } from "../roll-error";
import type { Turn } from "../turn";
import type { Mode, Target } from "./targets";

/** The first mode that applies. If asking one fails, the default mode; with none, the normal reward is paid instead. */
function resolve(turn: Turn, { targetKey, modes, defaultMode }: Target): Mode | undefined {
  let cause: string | undefined;
  for (const mode of modes) {
    try {
      if (mode.applies(turn)) return mode;
    } catch (error) {
      // A source that cannot draw is the host's fault and not the config's, and no fallback may hide it.
      if (error instanceof RandomError) throw error;
      const { path, message } = failureOf(error, mode.path);
      cause = `${path}: ${message}`;
      turn.modeFailure = { code: "mode-failed", path, message };
      break;
    }
  }
  if (defaultMode) turn.fallBack("default_mode", cause ?? "No mode applies.");
  else turn.fallBack("normal_reward", `${cause ?? "No mode applies."} The target ${targetKey} has no default mode.`);
  return defaultMode;
}

/** Starts the given mode of a target, or the one that resolves, and draws its payout. */
export function startTarget(turn: Turn, target: Target, given?: Mode): void {
  turn.mode = given ?? resolve(turn, target);
  for (const { resource, term, path } of turn.mode?.payout ?? []) turn.payout.add(resource, turn.read(term), path);
}

/** `startTarget` by keys, which an extension may have made up as it ran. */
export function enterByKeys(turn: Turn, targetKey: string, modeKey: string | undefined): void {
  const { targets } = turn.engine;
  const target = targets.get(targetKey);
  if (!target) throw new RollError(unknownName("target", targetKey, Array.from(targets.keys()), turn.at));
  const mode = target.modes.find(({ config }) => config.modeKey === modeKey);
  if (modeKey !== undefined && !mode) throw new RollError(unknownName("mode", modeKey, [], turn.at));
  startTarget(turn, target, mode);
}
