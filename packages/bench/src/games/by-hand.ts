import { seededRandom } from "@dice/random";

// Each loop is one game and nothing else, with the least that a designer would count. `simulate` also keeps streaks,
// a histogram and batches.

export interface HandTally {
  /** By rule, in config order. */
  readonly rules: number[];
  readonly coins: number;
  readonly squares: number;
}

export function luckyDiceByHand(rolls: number, seed: string): HandTally {
  const random = seededRandom(seed);
  let [lucky, clover, numbers, coins, squares] = [0, 0, 0, 0, 0];
  for (let roll = 0; roll < rolls; roll++) {
    const a = random.int(6);
    const b = random.int(6);
    let paid: number;
    if (a === 5 && b === 5) {
      lucky++;
      paid = random.int(2) === 0 ? 50 : 80;
    } else if (a === 5 || b === 5) {
      clover++;
      paid = 2 * (a + b - 3);
    } else {
      numbers++;
      paid = a + b + 4;
    }
    coins += paid;
    squares += paid * paid;
  }
  return { rules: [lucky, clover, numbers], coins, squares };
}

interface LuckyConfig {
  readonly rules: readonly object[];
  readonly luckyCandidates: readonly object[];
}

/** The specification's game, where Lucky Dice also starts after 40 rolls without it, and the thief rests for 60. */
export function withPity(config: LuckyConfig): object {
  const pity = {
    ruleId: "pity",
    priority: 90,
    matcher: { matcherType: "Condition", condition: "counter_dry >= 40" },
    actions: [{ actionType: "trigger_lucky_dice" }],
  };
  const [rocket, thief] = config.luckyCandidates;
  return {
    ...config,
    rules: [...config.rules, pity],
    luckyCandidates: [rocket, { ...thief, cooldownRule: { rolls: 60 } }],
    counters: [{ name: "dry", max: 40, resetOn: { resultKeys: ["rocket", "thief"] } }],
  };
}

export function pityByHand(rolls: number, seed: string): HandTally {
  const random = seededRandom(seed);
  let [lucky, clover, numbers, pity, coins, squares] = [0, 0, 0, 0, 0, 0];
  let [dry, thiefBack] = [0, 0];
  for (let roll = 0; roll < rolls; roll++) {
    const a = random.int(6);
    const b = random.int(6);
    let paid: number;
    if ((a === 5 && b === 5) || dry >= 40) {
      if (a === 5 && b === 5) lucky++;
      else pity++;
      paid = random.int(roll >= thiefBack ? 2 : 1) === 0 ? 50 : 80;
      if (paid === 80) thiefBack = roll + 61;
      dry = 0;
    } else if (a === 5 || b === 5) {
      clover++;
      dry++;
      paid = 2 * (a + b - 3);
    } else {
      numbers++;
      dry++;
      paid = a + b + 4;
    }
    coins += paid;
    squares += paid * paid;
  }
  return { rules: [lucky, clover, numbers, pity], coins, squares };
}

/** A turn of Pig with best play, which is to bank at 20, the first choice where pushing on is worth as much. */
export function pigByHand(rolls: number, seed: string): HandTally {
  const random = seededRandom(seed);
  let [first, safe, coins, squares] = [0, 0, 0, 0];
  for (let roll = 0; roll < rolls; roll++) {
    let pot = random.int(6) + 1;
    if (pot === 1) continue;
    first++;
    let isSafe = false;
    while (pot > 0 && pot < 20) {
      const face = random.int(6) + 1;
      pot = face === 1 ? 0 : pot + face;
      isSafe ||= face > 1;
    }
    if (isSafe) safe++;
    coins += pot;
    squares += pot * pot;
  }
  return { rules: [first, safe], coins, squares };
}
