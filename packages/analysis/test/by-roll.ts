import { completeMode, initialState, roll, traceOf } from "@dice/core";
import { scriptedRandom } from "@dice/random";

/** What happened in a roll, as `group/name`, read from its public result and trace. */
export function happenings(game, result) {
  const rules = result.matchedRules.map(({ ruleId }) => `rules/${ruleId}`);
  if (result.error) return ["outcomes/error", ...rules];
  return [
    `outcomes/${result.outcome}`,
    ...(rules.length > 0 ? rules : ["fallbacks/no_match"]),
    ...(result.slots ? [`results/${result.slots.resultKey}`] : []),
    ...(result.mode ? [`modes/${result.mode.modeKey}`] : []),
    ...traceOf(game, result).fallbacks.map(({ type }) => `fallbacks/${type}`),
  ];
}

/** Completes a roll's mode, and gives all that it paid and the state after it. */
export function finish(game, result) {
  const done = result.mode
    ? completeMode(game, result.state, result.rollSessionId)
    : { rewards: {}, state: result.state };
  const paid = { ...result.rewards };
  for (const [resource, amount] of Object.entries(done.rewards)) paid[resource] = (paid[resource] ?? 0) + amount;
  return { paid, state: done.state };
}

/** Every run of raw draws that a roll can take, each with the product of its bounds; undefined past `most` runs. */
export function everyRoll(game, state, request, most) {
  const rolls = [];
  const open = [{ draws: [], ways: 1 }];
  while (open.length > 0) {
    if (rolls.length + open.length > most) return undefined;
    const { draws, ways } = open.pop();
    const script = scriptedRandom(draws);
    let wanted = 0;
    const int = (bound) => {
      if (script.remaining() === 0) wanted = bound;
      return script.int(bound);
    };
    const result = roll(game, state, request, { int });
    if (wanted === 0) rolls.push({ result, ways });
    else for (let draw = 0; draw < wanted; draw++) open.push({ draws: [...draws, draw], ways: ways * wanted });
  }
  return rolls;
}

/** The chain of stored states that `roll` reaches, with the rolls out of each; undefined if it is too large. */
export function everyState(game, request, most) {
  const keyOf = ({ counters, cooldowns, rollCount }) => {
    const ages = Object.entries(cooldowns).map(([key, last]) => [key, rollCount - last.roll]);
    return JSON.stringify([counters, ages.filter(([, age]) => age < 3).sort()]);
  };
  const nodes = [{ state: initialState(game) }];
  const numbers = new Map([[keyOf(nodes[0].state), 0]]);
  let left = most;
  for (const node of nodes) {
    node.rolls = everyRoll(game, node.state, request, left);
    if (!node.rolls || nodes.length > 40) return undefined;
    left -= node.rolls.length;
    for (const played of node.rolls) {
      const { state, paid } = finish(game, played.result);
      if (!numbers.has(keyOf(state))) numbers.set(keyOf(state), nodes.push({ state }) - 1);
      Object.assign(played, { paid, to: numbers.get(keyOf(state)), events: happenings(game, played.result) });
    }
  }
  return nodes;
}

/** Long-run shares from state 0, by squaring the lazy chain, which has the same time averages and no period. */
export function sharesBySquaring(moves) {
  let matrix = moves.map((own, from) => {
    const row = moves.map((_, to) => (to === from ? 0.5 : 0));
    for (const { to, probability } of own) row[to] += probability / 2;
    return row;
  });
  for (let squaring = 0; squaring < 45; squaring++) {
    const before = matrix;
    matrix = before.map((row) => {
      const next = row.map((_, to) => row.reduce((sum, p, via) => sum + p * before[via][to], 0));
      const total = next.reduce((a, b) => a + b);
      return next.map((p) => p / total);
    });
  }
  return matrix[0];
}

export const GROUPS = ["outcomes", "rules", "results", "modes", "fallbacks"];

/** A report's figures as `[group/name, figure]`. */
export const figuresOf = (report) =>
  GROUPS.flatMap((group) => Object.entries(report[group]).map(([name, figure]) => [`${group}/${name}`, figure]));
