import { ok } from "node:assert";
import { botChoice, simulate } from "@dice/analysis";
import { type Answer, choose, type Game, initialState, loadGame, type RollResult, roll } from "@dice/core";
import { seededRandom } from "@dice/random";
import { exampleGame } from "../games/example";
import {
  actionOf,
  CreateGameReducer,
  farkleMoves,
  InitializeGame,
  MCTSBot,
  peerFarkle,
  peerPig,
} from "../games/match-peers";
import { type Row, type Suite, versus } from "../race";

const matchNamed = (name: string): Promise<Game> => exampleGame(`../matches/${name}.yaml`);

/** Each call of `simulate` begins by trying to remember the game, so it is given about a second's work; and so is the peer. */
const OUR_BATCH = 4000;
const THEIR_BATCH = 100;

/** Random play by four, whose positions are far too many for a simulation to remember. */
async function playouts(): Promise<Row> {
  const [pig, random] = [await matchNamed("pig"), seededRandom("playouts")];
  const game = peerPig(random);
  const [reduce, start] = [CreateGameReducer({ game }), InitializeGame({ game, numPlayers: 4 })];
  let [matches, moves, seed] = [0, 0, 0];
  function theirs(times: number): void {
    for (let index = 0; index < times; index++, matches++)
      for (let state = start; state.ctx.gameover === undefined; moves++)
        state = reduce(state, actionOf(state, state.G.pot > 0 && random.int(2) ? "hold" : "roll"));
  }
  const ours = (rolls: number) => simulate(pig, { request: { seats: 4 }, play: "random", rolls, seed: seed++ });
  const { rules, choices } = ours(2000);
  theirs(50);
  // One of their moves is a throw or a hold.
  const length = [...Object.values(rules), choices.hold].reduce((sum, event) => sum + (event?.perRound ?? 0), 0);
  ok(Math.abs(moves / matches / length - 1) < 0.15, `Their matches have ${moves / matches} moves, and ours ${length}.`);
  const peers = [{ name: "boardgame.io's reducer", run: (times: number) => theirs(THEIR_BATCH * times) }];
  const row = await versus("a playout of Pig for four", (times) => ours(OUR_BATCH * times), peers, {
    target: 20,
    rounds: 3,
  });
  return { ...row, ours: row.ours / OUR_BATCH, theirs: (row.theirs ?? Number.NaN) / THEIR_BATCH };
}

/** Farkle is not solved. A short match lets their playouts reach its end often. */
const DUEL = { goal: 2000, matches: 60, iterations: 25 };

/** The milliseconds that this process has worked, so that other work on the machine favours neither bot. */
function now(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function duel(): Promise<Row> {
  const { config } = await matchNamed("farkle");
  const farkle = loadGame({ ...config, define: { ...config.define, goal: DUEL.goal } });
  const [dice, random] = [seededRandom("duel"), seededRandom("bots")];
  const game = peerFarkle(DUEL.goal, random);
  const start = InitializeGame({ game, numPlayers: 2 });
  const bot = new MCTSBot({
    game,
    enumerate: farkleMoves,
    seed: "duel",
    iterations: DUEL.iterations,
    playoutDepth: 1000,
  });
  const [ours, theirs] = [
    { ms: 0, moves: 0 },
    { ms: 0, moves: 0 },
  ];

  async function theirAnswer({ choice, publicCounters: counters }: RollResult): Promise<Answer> {
    const { seat = 1, faces = [] } = choice ?? {};
    const G = { scores: [counters.score_1, counters.score_2], pot: counters.pot, dice: faces.map(Number) };
    const ctx = { ...start.ctx, currentPlayer: String(seat - 1), playOrderPos: seat - 1 };
    const { type, args } = (await bot.play({ ...start, G, ctx }, ctx.currentPlayer)).action.payload;
    const left: (number | undefined)[] = G.dice.slice();
    const places = args?.[0]?.map((face: number) => {
      const place = left.indexOf(face);
      left[place] = undefined;
      return place;
    });
    return { choiceId: type, dice: places, seat };
  }

  /** Ours gets the mean time that their moves have taken, less any that it has overspent. */
  function ourAnswer({ state }: RollResult): Answer | null {
    const mean = theirs.ms / theirs.moves || 0;
    const ms = Math.max(1, Math.min(mean, mean * (ours.moves + 1) - ours.ms));
    return botChoice(farkle, state, { random, time: { ms, now } });
  }

  let wins = 0;
  for (let match = 0; match < DUEL.matches; match++) {
    const seat = 2 - (match % 2);
    let result = roll(farkle, initialState(farkle), {}, dice);
    while (result.choice) {
      const [clock, begun] = [result.choice.seat === seat ? ours : theirs, now()];
      const answer = clock === ours ? ourAnswer(result) : await theirAnswer(result);
      clock.ms += now() - begun;
      clock.moves++;
      ok(answer);
      result = choose(farkle, result.state, answer, dice);
      ok(!result.error, result.error?.message);
    }
    const winners = result.standings?.filter(({ won }) => won) ?? [];
    if (winners.some((winner) => winner.seat === seat)) wins += 1 / winners.length;
  }
  return {
    work: `a bot's move in Farkle to ${DUEL.goal}; it wins ${wins} of ${DUEL.matches} matches`,
    ours: (1e6 * ours.ms) / ours.moves,
    beside: "boardgame.io's MCTSBot",
    theirs: (1e6 * theirs.ms) / theirs.moves,
    verdict: `over 60% ${wins > 0.6 * DUEL.matches ? "met" : "missed"}`,
  };
}

const suite: Suite = async function* () {
  yield await playouts();
  yield await duel();
};

export default suite;
