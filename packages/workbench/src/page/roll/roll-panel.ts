import { formatNumber, type PlayOptions } from "@dice/analysis";
import { type Answer, type Game, type RollResult, traceOf } from "@dice/core";
import { h } from "preact";
import { useMemo, useState } from "preact/hooks";
import { amounts, narrator, standingLines } from "../../narration";
import { html, type View } from "../../views/html";
import { type AskHint, Choices } from "./choices";
import { counters } from "./counters";
import { die, shownDie } from "./die";
import { lines, type ShowPath, story } from "./story";
import { dieAt, play, type Throw, throwAfter } from "./throw";

interface Props {
  readonly game: Game;
  readonly conditions: PlayOptions;
  readonly showPath: ShowPath;
  readonly askHint: AskHint;
}

function sumOf(entries: readonly (readonly [string, number])[]): Map<string, number> {
  const sums = new Map<string, number>();
  for (const [resource, amount] of entries) sums.set(resource, (sums.get(resource) ?? 0) + amount);
  return sums;
}

/** What the round has paid and cost in all. */
function outcome(calls: readonly RollResult[], { error, choice, mode }: RollResult): View {
  if (error)
    return html`<p class="notice error"><b>The roll fails.</b> ${error.message} <code>${error.path}</code></p>`;
  const paid = sumOf(calls.flatMap((call) => [call.rewards, call.mode?.payout ?? {}].flatMap(Object.entries)));
  const cost = sumOf(calls.flatMap((call) => (call.cost ? [[call.cost.resource, call.cost.amount] as const] : [])));
  const notes = [cost.size > 0 && `Costs ${amounts(cost)}`, mode && `With the payout of ${mode.modeKey}`];
  return html`
    ${Array.from(paid, (entry) => html`<p><b>+${amounts([entry])}</b></p>`)}
    ${paid.size === 0 && html`<p><b>Pays nothing${choice && " yet"}</b></p>`}
    <span class="aside">${notes.filter(Boolean).join(" · ")}</span>`;
}

/** A round as played so far. `faces` are those on the table, and `isFirstThrow` says whether they can be set by hand. */
function roundOf(game: Game, conditions: PlayOptions, thrown: Throw) {
  const calls = play(game, conditions, thrown);
  const [first] = calls;
  const last = calls.at(-1) ?? first;
  const told = calls.map((call) => ({ ...call, trace: traceOf(game, call) }));
  const traces = told.map(({ trace }) => trace);
  const throws = traces.flatMap(({ steps = [] }) => steps).filter(({ thrownSetId }) => thrownSetId !== null);
  const isFirstThrow = calls.length === 1 && (!last.choice || throws.length <= 1);
  const faces = last.choice?.faces ?? (isFirstThrow ? first.faces : (throws.at(-1)?.normalFaces ?? []));
  const trace = JSON.stringify(traces.length > 1 ? traces : traces[0], null, 2);
  return { calls, first, last, faces, isFirstThrow, trace, passages: told.flatMap(narrator(game, true)) };
}

/** One player's round, and the reasons for all that came of it. */
export function RollPanel({ game, conditions, showPath, askHint }: Props): View {
  const [thrown, setThrown] = useState<Throw>(() => ({ seed: Date.now(), held: {} }));
  const round = useMemo(() => roundOf(game, conditions, thrown), [game, conditions, thrown]);
  const steps = useMemo(() => story(round.passages, showPath), [round, showPath]);
  const { calls, first, last, faces, isFirstThrow } = round;
  const { choice, state } = last;
  const { stateBefore, request } = first.recording;
  const answers = calls.flatMap(({ recording }) => recording.answer ?? []);
  const onAnswer = (answer: Answer): void => setThrown({ ...thrown, answers: [...answers, answer] });
  const dice = faces.map((face, place) => {
    if (!isFirstThrow) return shownDie(face);
    const keys = dieAt(game, conditions, place).faces.map(({ key }) => key);
    return die(place + 1, face, keys, (key) => setThrown({ ...thrown, held: { ...faces, [place]: key }, answers }));
  });
  return html`
    <section class="felt" aria-label="Dice">
      <div class="heading"><b>Roll ${formatNumber(stateBefore.rollCount + 1)}</b>${isFirstThrow && html`<span class="aside">Press a die to set it</span>`}</div>
      ${
        choice
          ? h(Choices, { game, state, choice, dice, askHint, onAnswer })
          : html`<div class=${faces.length > 8 ? "dice many" : "dice"} key=${stateBefore.rollCount}>${dice}</div>`
      }
      <div class="outcome" role="status">${outcome(calls, last)}</div>
      <div class="actions">
        <button class=${choice ? "" : "primary"} title=${choice ? "Gives this round up" : undefined} onClick=${() => setThrown(throwAfter(game, last, thrown))}>Roll</button>
        <button title="The same first dice and state, with new draws" onClick=${() => setThrown({ ...thrown, seed: thrown.seed + 1, held: { ...first.faces }, answers })}>Redraw</button>
        ${answers.length > 0 && html`<button title="Takes back the last choice" onClick=${() => setThrown({ ...thrown, answers: answers.slice(0, -1) })}>Back</button>`}
        <button onClick=${() => setThrown({ seed: thrown.seed + 1, held: {} })}>New player</button>
      </div>
      <div class="standing" role="group" aria-label="State">
        ${counters(game, first, state, (set) => setThrown({ ...thrown, state: set }))}
        ${lines(Array.from(standingLines(game, state, request.now)))}
      </div>
    </section>
    ${steps}
    <details class="card"><summary>Trace</summary><pre>${round.trace}</pre></details>`;
}
