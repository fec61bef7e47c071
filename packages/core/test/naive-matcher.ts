// The matching rules in the plainest form, sharing no code with the engine. It knows what `anyConfig` makes.

const numberOf = (key) => (key === "ace" ? 1 : /^\d+$/.test(key) ? Number(key) : undefined);
const countOf = (items, wanted) => items.filter((item) => item === wanted).length;
const within = (value, min = -Infinity, max = Infinity) => value >= min && value <= max;
const sameItems = (a, b) => a.toSorted().join() === b.toSorted().join();

/** The ids of the rules that match. Throws `{ code }` where a formula fails. */
export function naiveMatch(config, faces, { request, state, random }) {
  const numbers = faces.map(numberOf).filter((number) => number !== undefined);
  const counts = Array.from(new Set(faces), (key) => countOf(faces, key));
  const sum = numbers.reduce((total, number) => total + number, 0);
  const runFrom = (number) => (numbers.includes(number) ? 1 + runFrom(number + 1) : 0);
  const ofAKind = (count) => numbers.some((number) => countOf(numbers, number) >= count);
  const variables = {
    number_sum: sum,
    number_max: Math.max(0, ...numbers),
    number_min: numbers.length > 0 ? Math.min(...numbers) : 0,
    dice_count: faces.length,
    clover_count: countOf(faces, "clover"),
    max_of_a_kind: Math.max(...counts),
    distinct_faces: counts.length,
    longest_run: Math.max(0, ...numbers.map(runFrom)),
    player_level: request.playerLevel,
    request_multiplier: request.multiplier ?? 1,
    input_luck: request.inputs?.luck ?? config.inputs.luck,
  };
  for (const { name, max } of config.counters) variables[`counter_${name}`] = Math.min(state.counters[name], max);

  function holds(condition) {
    if (condition.chance) {
      const bound = condition.chance === 0.25 ? 100 : 10;
      return random.int(bound) < condition.chance * bound;
    }
    const [, divides, name, operator, right] = /^(6 \/ )?(\w+) (\S+) (\d+)$/.exec(condition);
    const value = variables[name] ?? countOf(faces, name.replace("count_", ""));
    if (divides && value === 0) throw { code: "division-by-zero" };
    const difference = (divides ? 6 / value : value) - Number(right);
    return { "==": difference === 0, "!=": difference !== 0, "<": difference < 0, ">=": difference >= 0 }[operator];
  }

  const MEANINGS = {
    ExactCombo: (m) => (m.useOrderedKey ? faces.join("_") === m.comboKey : sameItems(faces, m.comboKey.split("_"))),
    AllNumbers: () => numbers.length === faces.length,
    ContainsFace: (m) => countOf(faces, m.faceKey) >= (m.requiredCount ?? 1),
    FaceCount: (m) => countOf(faces, m.faceKey) === m.requiredCount,
    FaceCountRange: (m) => within(countOf(faces, m.faceKey), m.minCount, m.maxCount),
    DiceCount: (m) => faces.length === m.diceCount,
    NumberPair: () => ofAKind(2),
    NumberOfAKind: (m) => ofAKind(m.ofAKindCount),
    NumberSumRange: (m) => within(sum, m.minSum, m.maxSum),
    NumberStraight: (m) => variables.longest_run >= m.length,
    CountPattern: (m) => sameItems(counts, m.counts),
    AllOf: (m) => m.matchers.every(fits),
    AnyOf: (m) => m.matchers.some(fits),
    Not: (m) => !fits(m.matcher),
    Condition: (m) => holds(m.condition),
    EvenSum: () => sum % 2 === 0,
    FirstIs: (m) => faces[0] === m.faceKey,
    SumAboveMultiplier: () => sum > variables.request_multiplier,
  };
  const fits = (matcher) => MEANINGS[matcher.matcherType](matcher);

  const diceSetId = request.diceSetId ?? config.diceSets[0].diceSetId;
  const matched = [];
  for (const rule of config.rules.toSorted((a, b) => b.priority - a.priority)) {
    if (rule.diceSetIds?.includes(diceSetId) === false || !fits(rule.matcher)) continue;
    matched.push(rule.ruleId);
    if (rule.stopAfterMatched !== false) break;
  }
  return matched;
}
