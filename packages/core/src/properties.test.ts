import { seededRandom } from "@dice/random";
import fc from "fast-check";
import { expect, it } from "vitest";
import { deepFreeze, viaJson } from "../test/games";
import { naiveMatch } from "../test/naive-matcher";
import { anyConfig, anyFaces, anyRequest, CUSTOM_MATCHERS } from "../test/random-configs";
import {
  buildGame,
  compileGame,
  completeMode,
  explainRules,
  initialState,
  loadGame,
  matchRules,
  replay,
  resolveFaces,
  roll,
  stateProblems,
  traceOf,
} from "./index";

const RUNS = { seed: 7, numRuns: Math.ceil(Number(process.env.FUZZ_RUNS ?? 400) / 10) };
const TIMEOUT = { timeout: 60_000 + 200 * RUNS.numRuns };
const load = (config) => loadGame(config, CUSTOM_MATCHERS);
const many = (item, length) => fc.array(item, { minLength: length, maxLength: length });

const anySession = (features = { custom: true }) =>
  anyConfig(features).chain((config) =>
    fc.record({ config: fc.constant(config), requests: many(anyRequest(config), 12), seed: fc.nat() }),
  );

/** Gives a function that plays one player's next roll, and completes its mode. */
function player(game, seed, keep = (state) => state) {
  const random = seededRandom(seed);
  let state = initialState(game);
  return (request) => {
    const result = roll(game, keep(state), request, random);
    state = result.mode ? completeMode(game, keep(result.state), result.rollSessionId).state : result.state;
    return result;
  };
}

/** Faces that never show still count in a combo's key, so enough of them change how it is made and kept. */
function withIdleFaces(config, count) {
  const idle = Array.from({ length: count }, (_, index) => ({ key: `idle${index}`, weight: 0 }));
  const widen = (set) =>
    set.dice ? { ...set, dice: set.dice.map((die) => [...die, ...idle]) } : { ...set, faces: [...set.faces, ...idle] };
  return { ...config, diceSets: config.diceSets.map((set) => (set.setType === "Lucky" ? set : widen(set))) };
}

it.each([
  ["a few faces", 0, undefined],
  ["keys too large for an array", 12, undefined],
  ["too many faces for keys of counts", 60, undefined],
  ["a cache that fills up", 12, 200],
  ["a full cache", 0, 0],
])("matches as the naive matcher does, with %s", TIMEOUT, (_, idleFaces, room) => {
  const anyQuestion = (config) =>
    anyRequest(config).chain((request) =>
      fc.record({
        request: fc.constant(request),
        faces: anyFaces(config.diceSets.find(({ diceSetId }) => diceSetId === (request.diceSetId ?? "set0"))),
        counters: fc.record({ dry: fc.nat(4), streak: fc.nat(4) }),
        seed: fc.nat(),
      }),
    );
  const cases = anyConfig({ custom: true }).chain((config) =>
    fc.tuple(fc.constant(config), many(anyQuestion(config), 25)),
  );
  const property = fc.property(cases, ([config, questions]) => {
    const rules = config.rules.map((rule) => ({
      ...rule,
      actions: rule.actions.filter(({ actionType }) => actionType === "add_multiplier"),
    }));
    const game = load({ ...withIdleFaces(config, idleFaces), rules, onNoMatch: "none" });
    if (room !== undefined) game.program.start.book.cache.room = room;
    for (const { request, faces, counters, seed } of questions) {
      const state = { ...initialState(game), counters };
      // The draw after it shows that both took as many.
      const answer = (match) => {
        const random = seededRandom(seed);
        try {
          return [match({ request, state, random }), random.int(1e9)];
        } catch ({ code }) {
          return [code, random.int(1e9)];
        }
      };
      const ids = (matches) => matches.map(({ ruleId }) => ruleId);
      const expected = answer((options) => naiveMatch(config, faces, options));
      expect(expected[0]).toBeDefined();
      expect(answer((options) => ids(matchRules(game, faces, options)))).toEqual(expected);
      const rolled = answer(({ random }) => {
        const { error, matchedRules } = resolveFaces(game, state, request, faces, random);
        return error?.code ?? ids(matchedRules);
      });
      expect(rolled).toEqual(expected);
      if (request.diceSetId === "set1") continue;
      const [bare] = answer(() => ids(matchRules(game, faces)));
      if (/^missing-/.test(bare)) continue;
      expect(bare).toEqual(answer(() => naiveMatch(config, faces, { request: {}, state }))[0]);
    }
  });
  fc.assert(property, RUNS);
});

it("replays any roll from its trace, on a game that has remembered nothing", TIMEOUT, () => {
  const property = fc.property(anySession(), ({ config, requests, seed }) => {
    const game = load(config);
    const built = buildGame(game);
    for (const result of requests.map(player(game, seed))) {
      const trace = traceOf(game, result);
      expect(viaJson(trace)).toEqual(trace);
      expect(viaJson(result)).toEqual(result);
      expect(replay(compileGame(built, CUSTOM_MATCHERS), viaJson(trace))).toEqual(result);
      const explained = explainRules(game, result).filter(({ status }) => status === "matched");
      expect(explained.map(({ ruleId }) => ruleId)).toEqual(result.matchedRules.map(({ ruleId }) => ruleId));
    }
  });
  fc.assert(property, RUNS);
});

it("changes no argument, and leaves a sound state", TIMEOUT, () => {
  // Writing to a frozen object throws, which a roll would report as an error.
  const property = fc.property(anySession({ custom: true, failures: false }), ({ config, requests, seed }) => {
    for (const result of deepFreeze(requests).map(player(load(deepFreeze(config)), seed, deepFreeze))) {
      expect([result.error, stateProblems(result.state)]).toEqual([null, []]);
    }
  });
  fc.assert(property, RUNS);
});

it("plays on identically from a state that went through JSON", TIMEOUT, () => {
  const property = fc.property(anySession(), ({ config, requests, seed }) => {
    const game = load(config);
    expect(requests.map(player(game, seed, viaJson))).toEqual(requests.map(player(game, seed)));
  });
  fc.assert(property, RUNS);
});

it("keeps two players on one game apart", TIMEOUT, () => {
  const property = fc.property(anySession(), ({ config, requests, seed }) => {
    const game = load(config);
    const [first, second] = [player(game, seed), player(game, "other")];
    const others = requests.toReversed();
    const together = requests.map((request, index) => [first(request), second(others[index])]);
    expect(together.map(([result]) => result)).toEqual(requests.map(player(load(config), seed)));
    expect(together.map(([, result]) => result)).toEqual(others.map(player(load(config), "other")));
  });
  fc.assert(property, RUNS);
});

it("loads what it built as the same game", TIMEOUT, () => {
  const property = fc.property(anyConfig({ custom: true }), (config) => {
    const built = buildGame(load(config));
    expect(buildGame(load(built))).toEqual(built);
  });
  fc.assert(property, RUNS);
});
