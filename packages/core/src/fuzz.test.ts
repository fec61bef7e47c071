import { seededRandom } from "@dice/random";
import fc from "fast-check";
import { expect, it } from "vitest";
import { anyDamage, anyJunk, FUZZ, FUZZ_TIMEOUT } from "../../formula/test/fuzz";
import { CLOVERS, viaJson, withCandidates } from "../test/games";
import { anyConfig } from "../test/random-configs";
import {
  buildGame,
  ConfigError,
  completeMode,
  explainRules,
  initialState,
  loadGame,
  matchRules,
  publicView,
  RollError,
  replay,
  resolveFaces,
  roll,
  stateProblems,
  traceOf,
} from "./index";

const TIMEOUT = { timeout: FUZZ_TIMEOUT };

/** The code "extension" stands for any uncoded exception, and these games have no extensions. */
function expectSound({ error, state }) {
  if (error)
    expect(error).toEqual({
      code: expect.not.stringMatching(/^extension$/),
      path: expect.any(String),
      message: expect.any(String),
    });
  else expect(stateProblems(viaJson(state))).toEqual([]);
}

function unlessRefused(kind, call) {
  try {
    return call();
  } catch (error) {
    if (!(error instanceof kind) || error.code === "extension") throw error;
    expect(error.message).toMatch(/[.?]$/);
  }
}

const spoilt = (value) => fc.oneof({ weight: 6, arbitrary: anyDamage.map((damage) => damage(value)) }, anyJunk);

it("plays or refuses any damaged config", TIMEOUT, () => {
  const configs = fc.sample(anyConfig(), { seed: 1, numRuns: Math.min(FUZZ.numRuns / 10, 500) });
  const inputs = [...configs, buildGame(loadGame(configs[0]))];
  const property = fc.property(fc.constantFrom(...inputs), anyDamage, (config, damage) => {
    const game = unlessRefused(ConfigError, () => loadGame(damage(config)));
    if (game)
      for (const seed of [1, 2, 3]) expectSound(roll(game, initialState(game), { playerLevel: 2 }, seededRandom(seed)));
  });
  fc.assert(property, FUZZ);
});

const game = loadGame(
  withCandidates(
    { cooldownRule: { rolls: 2 }, weight: "counter_dry + input_luck + 1" },
    { cooldownRule: { seconds: 9 }, minLevel: 1 },
    {
      counters: [{ name: "dry", max: 5 }],
      inputs: { luck: "required" },
    },
  ),
);
const request = {
  diceSetId: "normal_main",
  multiplier: 2,
  triggerSource: "normal_roll",
  isTutorial: false,
  playerLevel: 3,
  now: 5,
  inputs: { luck: 1 },
  runtimeTags: { a: [1] },
  rollSessionId: "id",
};
const pending = resolveFaces(game, initialState(game), request, CLOVERS, seededRandom(1));
const { state } = completeMode(game, pending.state, "id");

it("answers any state, request and faces with a result that replays", TIMEOUT, () => {
  const perhaps = (value) => fc.oneof(fc.constant(value), spoilt(value));
  const property = fc.property(perhaps(state), perhaps(request), perhaps(CLOVERS), (from, asked, faces) => {
    for (const result of [
      roll(game, from, asked, seededRandom(1)),
      resolveFaces(game, from, asked, faces, seededRandom(1)),
    ]) {
      expectSound(result);
      expect(publicView(result).outcome).toBe(result.outcome);
      expect(explainRules(game, result).length).toBeLessThanOrEqual(3);
      const again = replay(game, viaJson(traceOf(game, result)));
      expect([again.error, again.rewards]).toEqual([result.error, result.rewards]);
    }
    unlessRefused(RollError, () => matchRules(game, faces, { state: from, request: asked }));
  });
  fc.assert(property, FUZZ);
});

it("completes or refuses any damaged pending mode and payout", TIMEOUT, () => {
  const property = fc.property(spoilt(pending.state), fc.option(spoilt({ coins: 5, gems: 1 })), (from, payout) => {
    const completion = completeMode(game, from, "id", payout);
    expectSound(completion);
    for (const amount of Object.values(completion.rewards ?? {}))
      expect(Number.isSafeInteger(amount) && amount >= 0).toBe(true);
    expectSound(roll(game, from, request, seededRandom(1)));
  });
  fc.assert(property, FUZZ);
});

it("replays or refuses any damaged trace", TIMEOUT, () => {
  const { formatVersion, draws, normalFaces, facesGiven, stateBefore, error } = traceOf(game, pending);
  const needed = { formatVersion, draws, normalFaces, facesGiven, stateBefore, error, request };
  const property = fc.property(spoilt(needed), (trace) => {
    const result = unlessRefused(RollError, () => replay(game, trace));
    if (result) expectSound(result);
  });
  fc.assert(property, FUZZ);
});
