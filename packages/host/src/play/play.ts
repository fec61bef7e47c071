import { type Completion, choicesOf, completeMode, endRound, type GameState, stateProblems } from "@dice/core/runtime";
import { added, overflowOf, requireFunds, withoutZeros } from "../model/amounts";
import type { Amounts } from "../model/answers";
import { HostError, refuse, refuseAll } from "../model/host-error";
import { type GameMove, NEW_PLAYER } from "../model/moves";
import { asking, playChoice, playRoll } from "./rounds";
import type { Played, Scene } from "./scene";
import { commitmentOf, firstSeeds, receiptOf } from "./seeds";
import { stateToStore, stateUnder } from "./stored-names";

function paid(balances: Amounts, changes: Amounts): Amounts {
  const overflow = overflowOf(balances, changes);
  if (overflow) throw new HostError(overflow);
  return added(balances, changes);
}

/** A credit is of no game. Throws a `HostError` to refuse it. */
export function playCredit(amounts: Amounts, balances: Amounts): Played {
  const changes = withoutZeros(amounts);
  for (const [resource, change] of Object.entries(changes)) requireFunds(balances, resource, -change);
  return { progress: NEW_PLAYER, changes, answer: { balances: paid(balances, changes) } };
}

function finish(scene: Scene, { error, rewards, state }: Completion): Played {
  if (error) throw new HostError(error);
  const { progress, balances, terms } = scene;
  const changes = withoutZeros(rewards);
  return {
    progress: { ...progress, state: stateToStore(scene, state, progress.state) },
    changes,
    answer: { rewards, balances: paid(balances, changes), configHash: terms.configHash },
  };
}

function complete(scene: Scene, payout: Amounts | undefined): Played {
  const state = stateUnder(scene, scene.progress.state);
  const mode = state.pendingMode;
  if (mode && payout && !mode.maxPayout)
    refuse("bad-payout", "payout", `The mode ${mode.modeKey} has no maxPayout, so it pays only what was drawn.`);
  return finish(scene, completeMode(scene.game, state, mode?.rollSessionId ?? "", payout));
}

function importState(scene: Scene, state: GameState): Played {
  const { game, terms, progress, balances } = scene;
  if (progress.state) refuse("already-playing", "playerId", "This player already has a state in this game.");
  const problems = stateProblems(state);
  if (problems[0]) refuseAll(problems[0].code, problems);
  asking(() => choicesOf(game, state));
  return {
    progress: { ...progress, state: stateToStore(scene, state, null), publication: terms.publicationId },
    changes: {},
    answer: { balances, configHash: terms.configHash },
  };
}

function rotate({ progress, balances, terms, newSeed }: Scene, clientSeed: string): Played {
  const why = "A seed is not revealed in the middle of a round.";
  if (progress.state?.round) refuse("choice-pending", "state.round", `${why} A choice is waiting.`);
  if (progress.state?.pendingMode) refuse("mode-pending", "state.pendingMode", `${why} A mode is pending.`);
  const old = progress.seeds ?? firstSeeds(newSeed);
  const seeds = { serverSeed: old.nextServerSeed, nextServerSeed: newSeed(), clientSeed, count: 0 };
  const revealed = { serverSeed: old.serverSeed, ...receiptOf(old) };
  return {
    progress: { ...progress, seeds },
    changes: {},
    answer: { revealed, ...commitmentOf(seeds), balances, configHash: terms.configHash },
  };
}

/** One move, as a pure function. Throws a `HostError` to refuse it, and never once it has drawn. */
export function play(move: GameMove, scene: Scene): Played {
  switch (move.kind) {
    case "roll":
      return playRoll(scene, move.request);
    case "choose":
      return playChoice(scene, move.choice);
    case "complete":
      return complete(scene, move.payout);
    case "end":
    case "lapse":
      return finish(scene, endRound(scene.game, stateUnder(scene, scene.progress.state)));
    case "import":
      return importState(scene, move.state);
    case "commit": {
      const seeds = firstSeeds(scene.newSeed);
      return { progress: { ...scene.progress, seeds }, changes: {}, answer: commitmentOf(seeds) };
    }
    case "rotate":
      return rotate(scene, move.clientSeed);
  }
}
