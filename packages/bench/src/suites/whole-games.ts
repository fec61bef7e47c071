import { exactOdds, simulate } from "@dice/analysis";
import { type Game, loadGame } from "@dice/core";
import { fixtureGame } from "../games/example";
import { type Row, race, repeating, type Suite, versus } from "../race";

const GAMES = ["craps", "five-alike", "pig", "exploding", "risk", "box", "board"];

const POOLS: readonly (readonly [dice: number, sides: number, read: string])[] = [
  [10, 20, "number_sum >= 150"],
  [100, 6, "number_sum == 350"],
  [30, 20, "sum_highest_5"],
  [100, 10, "sum_highest_10"],
  [50, 10, "max_of_a_kind"],
  [20, 20, "longest_run"],
];

const PRIZES = { repeating: "counter_tile * 37 % 101 % 11", scattered: "counter_tile ^ 2 % 100003 % 11" };

function numbers(sides: number): number[] {
  return Array.from({ length: sides }, (_, index) => index + 1);
}

function action(actionType: string, params: object): object {
  return { actionType, params };
}

function poolGame(diceCount: number, sides: number, read: string): Game {
  const rule = read.includes(" ") ? { when: read } : { actions: [action("grant_reward", { amount: read })] };
  return loadGame({
    onNoMatch: "none",
    diceSets: [{ diceSetId: "pool", diceCount, faces: numbers(sides) }],
    rules: [{ ruleId: "read", ...rule }],
  });
}

/** A ring of tiles on which each throw may be walked forwards or, for a fee, backwards: seven positions a tile. */
function ringGame(tiles: number, prize: string): Game {
  const walk = (amount: string): object[] => [
    action("add_counter", { name: "tile", amount }),
    action("grant_reward", { amount: prize }),
  ];
  const choices = [
    { choiceId: "forwards", actions: walk("number_sum") },
    { choiceId: "backwards", cost: 1, actions: walk("-number_sum") },
  ];
  return loadGame({
    cost: { resource: "coins", amount: 7 },
    diceSets: [{ diceSetId: "die", diceCount: 1, faces: numbers(6) }],
    counters: [{ name: "tile", max: tiles - 1, wrap: true }],
    rules: [{ ruleId: "thrown", actions: [action("go_to", { phaseId: "walk" })] }],
    phases: [{ phaseId: "walk", choices }],
  });
}

/** One round: climb on or stop, on a ladder that a 1 ends and that pays by the rung. Two positions a rung. */
function ladderGame(rungs: number): Game {
  const climb = [action("add_counter", { name: "rung", amount: "number_sum" }), action("go_to", { phaseId: "decide" })];
  const choices = [
    { choiceId: "stop", actions: [action("grant_reward", { amount: "counter_rung * 37 % 101" })] },
    { choiceId: "climb", when: `counter_rung < ${rungs - 6}`, actions: [action("go_to", { phaseId: "throw" })] },
  ];
  return loadGame({
    onNoMatch: "none",
    diceSets: [{ diceSetId: "die", diceCount: 1, faces: numbers(6) }],
    counters: [{ name: "rung", max: rungs, scope: "round" }],
    rules: [{ ruleId: "first", actions: climb }],
    phases: [
      { phaseId: "decide", choices },
      { phaseId: "throw", diceSetId: "die", rules: [{ ruleId: "safe", when: "number_sum > 1", actions: climb }] },
    ],
  });
}

async function growth(name: string, gameOf: (size: number) => Game, size: number): Promise<Row> {
  const runners = [size / 10, size].map((part) => ({
    name,
    run: repeating(() => exactOdds(gameOf(part), { bestStakes: false })),
  }));
  const [small = 0, ours = 0] = await race(runners, 1);
  const peak = Math.round(process.resourceUsage().maxRSS / 1024);
  const work = `best play, ${name} (peak ${peak} MiB)`;
  return { work, beside: "ten of a tenth", ours, theirs: 10 * small, target: 1 / 1.2 };
}

/** Each run loads its game anew, so that neither side finds the other's work remembered. */
function besideSimulation(work: string, load: () => Game, target?: number): Promise<Row> {
  const rolls = target ? 1_000_000 : 10_000;
  const peer = {
    name: `simulating ${rolls.toLocaleString("en-US")} rounds`,
    run: repeating(() => simulate(load(), { rolls, seed: "bench" })),
  };
  return versus(
    work,
    repeating(() => exactOdds(load())),
    [peer],
    target,
    5,
  );
}

const suite: Suite = async function* () {
  for (const name of GAMES) {
    const { config } = await fixtureGame(name);
    yield besideSimulation(`exact odds of ${name}`, () => loadGame(config), 1);
  }
  for (const [dice, sides, read] of POOLS)
    yield besideSimulation(`${dice}d${sides}: \`${read}\``, () => poolGame(dice, sides, read));

  yield growth("a million positions in one round", ladderGame, 500_000);
  for (const [name, prize] of Object.entries(PRIZES))
    yield growth(`100,000 positions on a ring of ${name} prizes`, (tiles) => ringGame(tiles, prize), 14_300);
};

export default suite;
