import { faceKeysOf } from "../../dice/dice";
import { pickOf } from "../../machine/answers";
import type { Machine } from "../../machine/machine";
import { END } from "../../model/position";
import type { Rule } from "../../model/rules";
import type { Step } from "../../model/step";
import type { Setting } from "../../model/wording";
import { enterRound, resumeRound } from "../enter";
import { type Game, inVersion } from "../game";
import { snapshotFor } from "../open-state";
import type { RollResult } from "../result";
import { rerunResult } from "../trace/rerun";
import { withMachine } from "../with-machine";
import { type Selecting, selectingOf } from "./choices";
import { type CounterWords, counterWords } from "./counters";
import { listPickedBy, valueLabel } from "./picks";
import { type SeatWords, scoresIn, seatWords, settingOf } from "./seats";
import { isPublic } from "./secrets";
import { plainName, type Speaker } from "./speaker";

/** One step of a call, as a player may be told it. */
export interface StepWords {
  readonly phase: string;
  /** Of the dice in view. */
  readonly faces: readonly string[];
  /** The label of the choice that was made, or those of the rules that matched. A rule with no label says nothing. */
  readonly said: readonly string[];
  readonly selecting: Selecting | null;
  /** The label of each value that was picked, and the entry of a list that it stands for, if any. */
  readonly picked: readonly { readonly label: string; readonly counter: string | null }[];
  /** The mode that it started: its label, or else its target's name. */
  readonly mode: string | null;
  /** Only in a match: what it added to the score of the seat that played it, unless that is secret. */
  readonly scored?: number;
}

/** A call, as a player may be told it. Its lists follow those of the result. */
export interface ResultWords {
  readonly steps: readonly StepWords[];
  /** What its last step said; or failing that, the ids of the rules that ended the round, as words. Null while the round goes on. */
  readonly ending: readonly string[] | null;
  /** The round ended at a phase in which no choice was open. */
  readonly ranOut: boolean;
  readonly slots: readonly string[];
  readonly popups: readonly string[];
  /** After the last step, even if that ended the round. */
  readonly counters: readonly CounterWords[];
  /** Likewise. Empty in a game for one. */
  readonly seats: readonly SeatWords[];
}

function stepWords(
  game: Game,
  speaker: Speaker,
  { phase, move, dice, matched, mode }: Step,
  before: Setting,
): StepWords {
  const setting = { ...before, dice, pick: move && pickOf(move) };
  const said = move
    ? [speaker.name("choice", move.choice.config.choiceId, setting)]
    : matched.rules.map(({ match }) => speaker.label("rule", match.ruleId, setting) ?? "");
  const picked = move?.choice.parameters.map((parameter, index) => {
    const [list, value = 0] = [listPickedBy(game, move.choice, parameter), move.pick[index]];
    return { label: valueLabel(speaker, parameter.name, list, value, setting), counter: list && `${list}_${value}` };
  });
  return {
    phase: speaker.name("phase", phase.phaseId, setting),
    faces: (dice ? faceKeysOf(dice) : []).map((key) => speaker.name("face", key, setting)),
    said: said.filter((text) => text !== ""),
    selecting: move ? selectingOf(game, move.choice) : null,
    picked: picked ?? [],
    mode: mode
      ? (speaker.label("mode", mode.config.modeKey, setting) ?? speaker.name("target", mode.targetKey, setting))
      : null,
  };
}

/** A setting that the machine's next steps will not change. */
function kept(machine: Machine): Setting {
  return { ...settingOf(machine), slots: machine.position.slots.slice() };
}

export function resultWords(given: Game, speaker: Speaker, result: RollResult): ResultWords {
  if (result.error) return { steps: [], ending: null, ranOut: false, slots: [], popups: [], counters: [], seats: [] };
  const { stateBefore, request, answer, formatVersion } = result.recording;
  const game = inVersion(given, formatVersion);
  let scores: (number | null)[] = [];
  let seats: SeatWords[] = [];
  let setting = withMachine(game, (machine) => {
    const snapshot = snapshotFor(game, stateBefore);
    if (answer) resumeRound(machine, snapshot);
    else enterRound(machine, snapshot, request);
    scores = scoresIn(machine);
    return kept(machine);
  });
  const steps: StepWords[] = [];
  let last: Step | undefined;
  rerunResult(game, result, (machine) => {
    last = machine.step;
    const place = (last.seat ?? 0) - 1;
    const before = scores[place] ?? null;
    scores = scoresIn(machine);
    const after = scores[place] ?? null;
    const words = stepWords(game, speaker, last, setting);
    steps.push(before === null || after === null ? words : { ...words, scored: after - before });
    if (steps.length === result.steps.length) seats = seatWords(game, speaker, machine);
    setting = kept(machine);
  });
  // An id is the designer's own word, and may give away what a secret test is for.
  const mayBeNamed = ({ match, matcherUsage }: Rule): boolean =>
    speaker.label("rule", match.ruleId) === undefined && isPublic(matcherUsage);
  const said = steps[steps.length - 1]?.said ?? [];
  const unlabelled = (last?.matched.rules ?? []).filter(mayBeNamed).map(({ match }) => plainName("rule", match.ruleId));
  const isOver = !result.choice && !result.mode;
  const ranOut = isOver && last?.goesTo !== END;
  return {
    steps,
    ending: !isOver ? null : said.length > 0 || ranOut ? said : unlabelled,
    ranOut,
    slots: (result.slots?.slotResultKeys ?? []).map((key) => speaker.name("result", key, setting)),
    popups: result.popups.map(({ popupKey }) => speaker.name("popup", popupKey, setting)),
    counters: counterWords(game, speaker, setting),
    seats,
  };
}
