import { choose, initialState, loadGame, replay, roll, traceOf } from "@dice/core";
import { scriptedRandom } from "@dice/random";
import { expect } from "vitest";
import { action, deepFreeze, viaJson } from "./games";

export const D6 = [1, 2, 3, 4, 5, 6];
export const set = (diceSetId, diceCount, faces = D6, fields = {}) => ({ diceSetId, diceCount, faces, ...fields });
export const always = (ruleId, ...actions) => ({ ruleId, actions });
export const ruleWhen = (ruleId, when, ...actions) => ({ ruleId, when, actions });
export const goTo = (phaseId) => action("go_to", { phaseId });
export const setCounter = (name, value) => action("set_counter", { name, value });
export const addCounter = (name, amount?) => action("add_counter", { name, amount });
export const hold = (faceKeys?) => action("hold_dice", { faceKeys });

/** A config that pays nothing unless a rule says so, with one six-sided die unless it has its own. */
export const configOf = (sections) => ({ onNoMatch: "none", diceSets: [set("die", 1)], ...sections });

/**
 * A player of a config. Each call must use all its draws, change no argument, and replay from its stored trace.
 * The state goes through JSON between calls.
 */
export function playerOf(sections, { state = {}, extensions = {} } = {}) {
  const game = loadGame(configOf(sections), extensions);
  const player = { game, state: { ...initialState(game), ...state }, roll: call(roll, {}), choose: call(choose) };
  function call(play, fallback?) {
    return (...args) => {
      const [argument, draws = []] = Array.isArray(args[0]) ? [fallback, args[0]] : [args[0] ?? fallback, args[1]];
      const random = scriptedRandom(draws);
      const asked = typeof argument === "string" ? { choiceId: argument } : argument;
      const result = play(game, deepFreeze(player.state), deepFreeze(asked), random);
      if (!result.error) expect(random.remaining(), "draws left over").toBe(0);
      else expect(result).toMatchObject({ outcome: "error", rewards: {}, cost: null, state: player.state });
      const trace = traceOf(game, viaJson(result));
      expect(viaJson(replay(game, viaJson(trace)))).toEqual(viaJson(result));
      player.state = viaJson(result.state);
      return { ...result, trace };
    };
  }
  return player;
}

export const CRAPS = {
  cost: { resource: "coins", amount: 1 },
  diceSets: [set("pair", 2)],
  counters: [{ name: "point", max: 10, scope: "round", public: true }],
  rules: [
    ruleWhen("seven", "number_sum == 7", action("grant_reward", { amount: 2 })),
    ruleWhen("set_point", ["number_sum >= 4", "number_sum <= 10"], setCounter("point", "number_sum"), goTo("point")),
  ],
  phases: [
    {
      phaseId: "point",
      diceSetId: "pair",
      rules: [
        ruleWhen("made", "number_sum == counter_point", action("grant_reward", { amount: 2 })),
        ruleWhen("again", "number_sum != 7", goTo("point")),
      ],
    },
  ],
};

/** Three dice; the player may throw any of them again, twice, for 2 coins a time, and is paid their sum. */
export const RETHROWS = {
  cost: { resource: "coins", amount: 10 },
  diceSets: [set("three", 3)],
  counters: [
    { name: "left", start: 2, max: 2, scope: "round", public: true },
    { name: "secret", max: 99 },
  ],
  rules: [always("begin", goTo("decide"))],
  phases: [
    {
      phaseId: "decide",
      choices: [
        { choiceId: "stand", actions: [action("grant_reward", { amount: "number_sum" })] },
        {
          choiceId: "rethrow",
          select: true,
          when: ["counter_left > 0", "dice_count < 3"],
          cost: 2,
          actions: [hold(), addCounter("left", -1), goTo("throw")],
        },
      ],
    },
    { phaseId: "throw", diceSetId: "three", rules: [always("thrown", goTo("decide"))] },
  ],
};
