import { RandomError } from "@dice/random";
import type { Play } from "../model/effects";
import { failUnknown, failureOf } from "../model/failure";
import type { Mode, Target } from "../model/prizes";
import { fallBack } from "./grants";
import { addTo } from "./purse";

/** The first mode that applies. If asking one fails, the default mode; with none, the normal reward is paid instead. */
function firstThatApplies(play: Play, { targetKey, modes, defaultMode }: Target): Mode | undefined {
  let cause = "No mode applies.";
  for (const mode of modes) {
    try {
      if (mode.applies(play)) return mode;
    } catch (error) {
      // A source that cannot draw is the host's fault and not the config's, and no fallback may hide it.
      if (error instanceof RandomError) throw error;
      const { path, message } = failureOf(error, mode.path);
      cause = `${path}: ${message}`;
      play.step.modeFailure = { code: "mode-failed", path, message };
      break;
    }
  }
  if (defaultMode) fallBack(play, "default_mode", cause);
  else fallBack(play, "normal_reward", `${cause} The target ${targetKey} has no default mode.`);
  return defaultMode;
}

/** Starts the named mode of a target, or the one that applies: it draws its payout, or sends the round to its phase. */
export function resolveMode(play: Play, targetKey: string, modeKey?: string): void {
  const { step, prizes, at } = play;
  // An extension may have made the keys up as it ran.
  const target = prizes.targets.get(targetKey);
  if (!target) failUnknown("target", targetKey, prizes.targets.keys(), at);
  const named = modeKey === undefined ? undefined : target.modes.find(({ config }) => config.modeKey === modeKey);
  if (modeKey !== undefined && !named) failUnknown("mode", modeKey, [], at);
  step.mode = named ?? firstThatApplies(play, target);
  if (!step.mode) return;
  step.goesTo = step.mode.phase;
  for (const { resource, term, path } of step.mode.payout)
    step.payout = addTo(step.payout, resource, play.read(term), path);
}
