import { deepStrictEqual } from "node:assert";
import { completeMode, initialState, matchRules, openState, type RuleMatch, roll } from "@dice/core";
import { seededRandom } from "@dice/random";
import { exampleGame } from "../games/example";
import { cloversOf, type Facts, factsOf } from "../games/facts";
import { rolling } from "../games/rolling";
import { jsonLogicEngine, jsonLogicJs, jsonRulesEngine, type RulePeer, zenEngine } from "../games/rule-peers";
import {
  generatedRules,
  LUCKY_DICE_RULES,
  MAX_DRY,
  MAX_LEVEL,
  type RuleSet,
  rollFaces,
  ruleSetOf,
  sumAndCountRules,
} from "../games/rule-sets";
import { overInputs, type Row, type Runner, repeating, type Suite, TWICE, versus } from "../race";

/** Enough different rolls that the processor cannot learn their order. */
const INPUTS = 1 << 13;

const SIZES = [
  { dice: 2, rules: 3, target: TWICE },
  { dice: 5, rules: 50, target: 30 },
  { dice: 8, rules: 1000, target: 300 },
];

/** The slow peers are checked on this many of them. */
const CHECKED_IF_ASYNC = 128;

function peerRunner<Input>(
  { name, isAsync, match }: RulePeer,
  inputs: readonly Input[],
  facts: (input: Input) => Partial<Facts>,
): Runner {
  const run = overInputs(inputs, facts, match);
  return { name, run: isAsync ? repeating(() => run(1)) : run };
}

const winnerOf = (matches: readonly RuleMatch[]): unknown => matches[0]?.ruleId;

async function checkPeers<Input>(
  peers: readonly RulePeer[],
  inputs: readonly Input[],
  facts: (input: Input) => Partial<Facts>,
  ours: (input: Input) => unknown,
): Promise<void> {
  for (const { name, isAsync, match } of peers) {
    for (const input of isAsync ? inputs.slice(0, CHECKED_IF_ASYNC) : inputs)
      deepStrictEqual(await match(facts(input)), ours(input), name);
  }
}

/** As we remember what each combination matches, so can a peer's user, under a key written for these faces. */
function behindMap({ name, match }: RulePeer, rolls: readonly string[][]): Runner {
  const known = new Map<number, unknown>();
  function remembered(facts: Facts): unknown {
    const key = facts.two + 16 * (facts.three + 16 * (facts.four + 16 * (facts.five + 16 * facts.six)));
    return known.get(key) ?? known.set(key, match(facts)).get(key);
  }
  return { name: `${name}, behind a Map`, run: overInputs(rolls, factsOf, remembered) };
}

async function* byDice({ dice, rules, game }: RuleSet, shape: string = ""): AsyncIterable<Row> {
  const random = seededRandom("rolls");
  const rolls = Array.from({ length: INPUTS }, () => rollFaces(dice, random));
  const facts: (faces: string[]) => Partial<Facts> = rules === LUCKY_DICE_RULES ? cloversOf : factsOf;
  const peers = [...jsonLogicEngine(rules), jsonLogicJs(rules), zenEngine(rules), jsonRulesEngine(rules)];
  const match = (faces: string[]): readonly RuleMatch[] => matchRules(game, faces);
  await checkPeers(peers, rolls, facts, (faces) => winnerOf(match(faces)));
  const ours = overInputs(rolls, match, winnerOf);
  const work = `\`matchRules\`, ${rules.length.toLocaleString("en-US")} rules on ${dice} dice${shape}`;
  const runners = peers.map((peer) => peerRunner(peer, rolls, facts));
  yield versus(work, ours, runners, { target: SIZES.find((size) => size.dice === dice)?.target });
  if (!shape && rules.length > 3)
    yield versus(
      work,
      ours,
      peers.slice(0, 1).map((peer) => behindMap(peer, rolls)),
    );
}

async function byPlayer({ dice, rules, game }: RuleSet): Promise<Row> {
  const random = seededRandom("players");
  const inputs = Array.from({ length: INPUTS }, () => {
    const faces = rollFaces(dice, random);
    const request = { playerLevel: random.int(MAX_LEVEL + 1) };
    const state = { ...initialState(game), counters: { dry: random.int(MAX_DRY + 1) } };
    return { faces, request, state, options: { request, state: openState(game, state) } };
  });
  type Input = (typeof inputs)[number];
  const facts = ({ faces, request, state }: Input): Facts => factsOf(faces, state.counters.dry, request.playerLevel);
  const peers = jsonLogicEngine(rules);
  const match = ({ faces, options }: Input): readonly RuleMatch[] => matchRules(game, faces, options);
  await checkPeers(peers, inputs, facts, (input) => winnerOf(match(input)));
  const work = `\`matchRules\`, ${rules.length.toLocaleString("en-US")} rules that also read a counter or the level, with an open state`;
  const runners = peers.map((peer) => peerRunner(peer, inputs, facts));
  return versus(work, overInputs(inputs, match, winnerOf), runners, { target: rules.length === 3 ? 1.5 : TWICE });
}

const suite: Suite = async function* () {
  // Every game is loaded, and rolled, before any is timed, as in a server that hosts them all.
  const luckyDice = await exampleGame("lucky-dice.json");
  const treasureTide = await exampleGame("treasure-tide.yaml");
  const spec = { dice: 2, rules: LUCKY_DICE_RULES, game: luckyDice };
  const [medium, large] = [ruleSetOf(5, generatedRules(5, 50)), ruleSetOf(8, generatedRules(8, 1000))];
  const sums = SIZES.map(({ dice, rules }) => ruleSetOf(dice, sumAndCountRules(dice, rules)));
  const mixed = [3, 50, 1000].map((count) => ruleSetOf(5, generatedRules(5, count, true)));
  for (const { game } of [spec, medium, large, ...sums, ...mixed, { game: treasureTide }])
    rolling({ roll, completeMode, initialState }, game, seededRandom("roll"))(20_000);

  for (const ruleSet of [spec, medium, large]) yield* byDice(ruleSet);
  for (const ruleSet of sums) yield* byDice(ruleSet, ", each a sum and two counts");
  for (const ruleSet of mixed) yield byPlayer(ruleSet);
};

export default suite;
