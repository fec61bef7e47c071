// With DICE_BENCH_PRISM naming the `prism` command of a build of that model checker; without, this suite has no rows.

import { ok } from "node:assert";
import { examplePath } from "../games/example";
import { pigTo, sparkEvery } from "../games/large";
import { medianOf, peerAt, type Run, Scratch, timed } from "../processes";
import { type Suite, TWICE } from "../race";

/** `s` is 0 before a throw, 1 at a choice, 2 in the other's turn, 3 after a win and 4 after a loss. */
function pigModel(goal: number): string {
  const throwOf = (bust: string, updates: (face: number) => string): string =>
    [`(s'=${bust})&(pot'=0)`, ...[2, 3, 4, 5, 6].map(updates)].map((update) => `1/6:${update}`).join(" + ");
  const mine = throwOf("2", (face) => {
    const wins = `me+pot+${face}>=${goal}`;
    return `(s'=(${wins}?3:1))&(pot'=(${wins}?0:pot+${face}))&(me'=(${wins}?0:me))&(you'=(${wins}?0:you))`;
  });
  const theirs = throwOf("0", (face) => {
    const [wins, holds] = [`you+pot+${face}>=${goal}`, `pot+${face}>=20`];
    return `(s'=(${wins}?4:(${holds}?0:2)))&(pot'=(${wins}|${holds}?0:pot+${face}))&(you'=(${wins}?0:(${holds}?you+pot+${face}:you)))&(me'=(${wins}?0:me))`;
  });
  return `mdp
module pig
  me:[0..${goal}]; you:[0..${goal}]; pot:[0..${goal}]; s:[0..4];
  [] s<=1 -> ${mine};
  [] s=1 -> (me'=min(${goal},me+pot))&(pot'=0)&(s'=2);
  [] s=2 -> ${theirs};
  [] s>=3 -> true;
endmodule`;
}

function sparkModel(pulls: number): string {
  return `dtmc
formula five=6+60*max(0,dry-72);
formula three=max(0,943-60*max(0,dry-72));
formula all=five+51+three;
formula next=mod(spark+1,${pulls});
formula hero=(five/all)*(owed=1?1:0.5);
module gacha
  dry:[0..89]; small:[0..9]; owed:[0..1]; spark:[0..${pulls - 1}];
  [] true -> hero:(dry'=0)&(owed'=0)&(small'=min(9,small+1))&(spark'=next)
    + (five/all)*(owed=1?0:0.5):(dry'=0)&(owed'=1)&(small'=min(9,small+1))&(spark'=next)
    + 51/all:(dry'=min(89,dry+1))&(small'=0)&(spark'=next)
    + three/all:(dry'=min(89,dry+1))&(small'=small>=9?0:small+1)&(spark'=next);
endmodule
rewards "hero" true: hero + (spark=${pulls - 1}?1:0); endrewards`;
}

const PIG_QUESTION = ["-pf", "Pmax=?[F s=3]", "-explicit", "-nopre", "-javamaxmem", "4g"];

/** Each game is given to the engine that is PRISM's fastest for it. */
const GAMES = [
  ...[200, 50, 1000].map((pulls) => ({
    name: `a gacha with a spark every ${pulls} pulls`,
    config: sparkEvery(pulls),
    resource: "heroes",
    model: sparkModel(pulls),
    question: ["-pf", 'R{"hero"}=?[S]', "-sparse"],
  })),
  ...[100, 50, 140].map((goal) => ({
    name: `Pig to ${goal}`,
    config: pigTo(goal),
    resource: "wins",
    model: pigModel(goal),
    question: PIG_QUESTION,
  })),
];

const suite: Suite = async function* () {
  const prism = peerAt("DICE_BENCH_PRISM", "PRISM");
  if (!prism) return;
  const scratch = new Scratch();
  const inTurns = (args: string[], model: string, question: readonly string[]): [ours: Run, theirs: Run] => {
    const asked = [scratch.write("game.prism", model), ...question, "-gs", "-epsilon", "1e-9"];
    const turns = [0, 1, 2].map(() => ({ ours: scratch.dice("odds", ...args), theirs: timed(prism, asked) }));
    return [medianOf(turns.map(({ ours }) => ours)), medianOf(turns.map(({ theirs }) => theirs))];
  };
  for (const { name, config, resource, model, question } of GAMES) {
    const [ours, theirs] = inTurns([scratch.write("game.yaml", config), "--json"], model, question);
    const [mean, result] = [JSON.parse(ours.out).rewards[resource].mean, /^Result: (\S+)/m.exec(theirs.out)?.[1]];
    ok(Math.abs(mean - Number(result)) < 1e-7, `The mean is ${mean}, and PRISM finds ${result}.`);
    yield { work: `\`dice odds\`: ${name}`, ours: ours.ns, beside: "PRISM", theirs: theirs.ns, target: TWICE };
  }
  // Ours is the harder game: both seats play their best.
  const [ours, theirs] = inTurns([examplePath("../matches/pig.yaml"), "--mean"], pigModel(100), PIG_QUESTION);
  ok(ours.out.includes("0.5305927253") && theirs.out.includes("Result: 0.5873"), "One of the answers is wrong.");
  const beside = "PRISM, against holding at 20";
  yield { work: "`dice odds --mean`: Pig to 100 for two", ours: ours.ns, beside, theirs: theirs.ns, target: 1 };
};

export default suite;
