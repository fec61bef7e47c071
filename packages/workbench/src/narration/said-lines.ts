import {
  type ChoiceWords,
  type Game,
  type GameState,
  type PickOption,
  type RollTrace,
  replay,
  type StepTrace,
  wordsOf,
} from "@dice/core";
import type { Line } from "./story";

/** What the labels say of a choice, and of each of its open picks. A label may be empty. */
export interface ChoiceSaying {
  readonly label: string;
  readonly picks: readonly (PickOption & { readonly label: string })[];
}

/** What a config's labels say, beside the ids that a designer reads. Whatever has no label says nothing. */
export interface Sayings {
  /** A line or none for each of a call's steps. */
  ofSteps(trace: RollTrace, steps: readonly StepTrace[]): Line[][];
  /** Of a waiting round: its phase, and each open choice by its id. */
  ofWait(phaseId: string, state: GameState): { lines: Line[]; choices: ReadonlyMap<string, ChoiceSaying> };
}

type Said = string | null | undefined | false;

function joined(texts: readonly Said[]): string {
  return Array.from(new Set(texts.filter(Boolean))).join(" · ");
}

function saying(texts: readonly Said[]): Line[] {
  const text = joined(texts);
  return text === "" ? [] : [{ label: "Says", text }];
}

/** A pick with no label is called by its number, which is on the line already. */
const unlessNumber = (label: string = ""): Said => /[^-\d]/.test(label) && label;

/** Undefined for a config with no labels. */
export function sayingsOf(game: Game, language: string): Sayings | undefined {
  const labels = game.program.wording?.labels;
  if (!labels?.size) return undefined;
  const words = wordsOf(game, language);
  const has = (kind: string, key: string | null): boolean => labels.has(`${kind}:${key}`);
  // A label that is only its key with a capital is not worth a line.
  const adds = (kind: "face" | "result", key: string | null): key is string =>
    key !== null && has(kind, key) && words.name(kind, key).toLowerCase() !== key.toLowerCase();
  const isRead = ({ choiceId, matchedRules, resolvedModeKey }: StepTrace): boolean =>
    has("choice", choiceId) || resolvedModeKey !== null || matchedRules.some(({ ruleId }) => has("rule", ruleId));

  function ofChoice({ choiceId, label, selecting, picks, moves }: ChoiceWords): ChoiceSaying {
    const isLabelled = has("choice", choiceId) && label.toLowerCase() !== choiceId;
    return {
      label: isLabelled ? label : "",
      picks: (selecting ? [] : (moves ?? [])).map(({ pick = {}, cost, label }) => {
        const picked = picks.map(({ name, values }) => values.find(({ value }) => value === pick[name])?.label);
        return { pick, cost, label: joined([...picked.map((each) => unlessNumber(each)), isLabelled && label]) };
      }),
    };
  }

  return {
    ofSteps(trace, steps) {
      // Reading a label plays the call again.
      const told = steps.some(isRead) ? words.result(replay(game, trace)).steps : [];
      return steps.map((step, index) => {
        const { said = [], picked = [], mode } = told[index] ?? {};
        const { choiceId, normalFaces, luckyDiceSelectedResultKey: resultKey, popupKeys } = step;
        if (choiceId !== null)
          return saying(has("choice", choiceId) ? [...picked.map(({ label }) => unlessNumber(label)), ...said] : []);
        const thrown = index === 0 || step.thrownSetId !== null ? normalFaces : [];
        return saying([
          thrown.some((key) => adds("face", key)) && thrown.map((key) => words.name("face", key)).join(", "),
          ...said,
          adds("result", resultKey) && words.name("result", resultKey),
          mode,
          ...popupKeys.map((key) => has("popup", key) && words.name("popup", key)),
        ]);
      });
    },
    ofWait(phaseId, state) {
      const { phase, choices = [] } = words.waiting(state) ?? {};
      return {
        lines: saying([has("phase", phaseId) && phase]),
        choices: new Map(choices.map((choice) => [choice.choiceId, ofChoice(choice)])),
      };
    },
  };
}
