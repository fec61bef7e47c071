import { explainSteps, type Game, type PendingMode, type RollTrace, replay, type StepTrace } from "@dice/core";
import type { RollRecord } from "@dice/files";
import { counted, grouped, paint, plain } from "../frame";
import { amounts } from "./amounts";
import { waitingLines } from "./choice-lines";
import { block, boxes, type Line } from "./lines";
import { cooldownLines, counterChangesOf, counterLines, stockLines } from "./state-lines";
import { stepTeller } from "./step-lines";

/** Of a call that failed, this many steps are told from each end. */
const TOLD_OF_FAILURE = 10;

function resumedLine({ modeKey, rollSessionId, payout }: PendingMode): string {
  const paid = paint.green(amounts(Object.entries(payout)));
  return `The mode ${paint.bold(plain(modeKey))}, pending since ${plain(rollSessionId)}, is completed and pays ${paid}.\n\n`;
}

function preface({ resumed, givenUp }: RollRecord): string {
  if (givenUp)
    return `The round ${plain(givenUp.rollSessionId)}, waiting at ${plain(givenUp.phaseId)}, is given up.\n\n`;
  return resumed ? resumedLine(resumed) : "";
}

/** The steps in which dice were shown. */
function stepsOf(game: Game, record: RollRecord): readonly StepTrace[] {
  const { trace, popups, error } = record;
  const steps = trace.steps ?? [
    {
      ...trace,
      phaseId: game.program.start.phaseId,
      choiceId: null,
      thrownSetId: null,
      held: [],
      counterChanges: error ? [] : counterChangesOf(game, record),
      popupKeys: popups.map(({ popupKey }) => popupKey),
      nextPhaseId: null,
    },
  ];
  return steps.filter(({ comboNormalizedKey }) => comboNormalizedKey !== null);
}

function heading({ phaseId, choiceId, thrownSetId, normalFaces }: StepTrace, index: number, trace: RollTrace): Line {
  if (choiceId !== null)
    return ["Chooses", paint.bold(plain(choiceId)) + (trace.answer?.dice?.length ? ` ${boxes(normalFaces)}` : "")];
  if (index === 0) return [`Roll ${grouped(trace.stateBefore.rollCount + 1)}`, boxes(normalFaces)];
  return thrownSetId === null ? ["Goes to", plain(phaseId)] : ["Throws", `${boxes(normalFaces)} at ${plain(phaseId)}`];
}

/** Tells a game's calls in words: each step with what came of it, and then what is open. With `why`, every rule's verdict too. */
export function narrator(game: Game, why: boolean): (record: RollRecord) => string {
  const tellStep = stepTeller(game);

  return (record) => {
    const { trace, error, cost, choice, state, rewards } = record;
    const steps = stepsOf(game, record);
    const verdicts = why && steps.length > 0 ? explainSteps(game, replay(game, trace)) : [];
    const paying = steps.filter((step) => step.rewardSettlement.length + step.payoutSettlement.length > 0).length;

    function* linesOf(step: StepTrace, index: number): Generator<Line> {
      const isLast = index === steps.length - 1;
      yield* tellStep(step, verdicts[index] ?? [], Boolean(error) && isLast && step.nextPhaseId === null);
      if (isLast && !error && !choice && paying === 0) yield ["Pays", trace.answer ? "nothing more" : "nothing"];
      if (index === 0 && cost) yield ["Costs", amounts([[cost.resource, cost.amount]])];
      if (step.executedActions.some(({ actionType }) => actionType === "hold_dice"))
        yield ["Holds", step.held.length > 0 ? `the dice at ${step.held.join(", ")}` : "no dice"];
      yield* counterLines(step.counterChanges);
      if (error) return;
      yield* cooldownLines(game, step.luckyDiceSelectedResultKey, state);
      if (isLast) yield* stockLines(game, trace.stateBefore, state);
      if (isLast && paying > 1) yield ["In all", paint.green(amounts(Object.entries(rewards)))];
    }

    const untold = error ? Math.max(0, steps.length - 2 * TOLD_OF_FAILURE) : 0;
    const told = steps.map((step, index) => {
      if (index < TOLD_OF_FAILURE || index >= TOLD_OF_FAILURE + untold)
        return block(heading(step, index, trace), Array.from(linesOf(step, index)));
      return index === TOLD_OF_FAILURE ? paint.dim(`… ${counted(untold, "step")} …\n`) : "";
    });
    return preface(record) + told.join("") + (choice ? waitingLines(game, choice, state) : "");
  };
}
