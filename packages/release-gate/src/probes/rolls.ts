import {
  type BuiltGame,
  compileGame,
  completeMode,
  initialState,
  publicView,
  replay,
  roll,
  traceOf,
} from "@dice/core/runtime";
import { restoreRandom, seededRandom } from "@dice/random";

/** One line a roll: its result, trace, public view, replay and completion. Level, stake and time vary as it goes. */
export function run({ built, rolls }: { built: BuiltGame; rolls: number }): string[] {
  const game = compileGame(built);
  let random = seededRandom(`gate 骰子 ${built.configHash}`);
  let state = initialState(game);
  const lines: string[] = [];
  for (let n = 0; n < rolls; n++) {
    const request = { playerLevel: 1 + (n % 30), multiplier: 1 + (n % 3), isTutorial: n < 20, now: n * 1000 };
    const result = roll(game, state, request, random);
    const trace = traceOf(game, result);
    const completion = result.outcome === "mode" ? completeMode(game, result.state, result.rollSessionId) : null;
    const replayed = n % 10 === 0 ? replay(game, trace) : null;
    lines.push(JSON.stringify({ result, trace, view: publicView(result), replayed, completion }));
    state = (completion ?? result).state;
    if (n % 1000 === 0) {
      state = JSON.parse(JSON.stringify(state));
      random = restoreRandom(JSON.parse(JSON.stringify(random.state())));
    }
  }
  return lines;
}
