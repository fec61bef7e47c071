// The machine's own parts, for tools that answer its draws and choices themselves. They may change in any release.
export { playVersionOf } from "./api/built-game";
export { cutOf, lastingNames, statePastCaps } from "./api/lasting";
export { namedThrows, onMachine } from "./api/named-throws";
export { firstSetOf } from "./api/request";
export { Stepper } from "./api/stepper";
export { registryOf } from "./compile/registry";
export { type Column, columnsOf, lookUp } from "./compile/tables";
export { faceKeysOf, facesOf, factsOf, makeDice } from "./dice/dice";
export { chancesOf, diceCountOf, rollDice, type Showing } from "./dice/throw";
export { runLuckyDice, type WeighedPool, weighPool } from "./effects/lucky/flow";
export { exactAmount } from "./effects/purse";
export { inFoldOrder } from "./facts/face-order";
export { total as sumOver } from "./facts/folds";
export { type ChoiceCost, choiceCostOf } from "./format/choice-cost";
export { ANY_LANGUAGE, isLanguageTag } from "./format/language";
export { MAX_RANGE_ENTRIES } from "./format/limits";
export { CONFIG_MERGING, type Merging } from "./format/merging";
export { writtenPath } from "./format/origins";
export { looksLikeRange, parseRange, type Range } from "./format/range";
export type { WarningCode } from "./format/warnings";
export { buildGame } from "./load/build-game";
export { isBuilt } from "./load/is-built";
export { specAt } from "./load/spec-at";
export { answerOf, copyAnswer, describePick, moveOf, optionsOf } from "./machine/answers";
export type { Machine, MachineOptions } from "./machine/machine";
export { NO_PLACES, offersOf, standsFor } from "./machine/moves";
export { randomIndex, randomShares } from "./machine/random-play";
export { readPosition, view } from "./machine/scene";
export type { Verdict } from "./machine/standings";
export { thrownAt } from "./machine/step";
export type { Dice, DiceSet, Die, Face } from "./model/dice";
export type { Purse } from "./model/effects";
export type { Fold } from "./model/facts";
export { failureOf } from "./model/failure";
export type { Winner } from "./model/match";
export type { Move, Offer, OpenMove } from "./model/move";
export {
  type Bounded,
  type Cooldown,
  type Counter,
  END,
  type Layout,
  type Position,
  type Slot,
  START,
} from "./model/position";
export type { Mode } from "./model/prizes";
export type { Input, Program } from "./model/program";
export type { Choice, Phase, Rule, Shortlist } from "./model/rules";
export type { Step } from "./model/step";
export type { EffectSummary, Payment, Write } from "./model/summary";
export type { Usage, Variable } from "./model/usage";
export { readFacts, shortlistOf } from "./rules/shortlists";
export { amountsPaidBy, everyAction, everyRule, onlyPays, refillersOf, writesTo } from "./rules/summaries";
export { readsDice, readsFaces, usageOfAll, variablesFrom } from "./rules/usage";
export { changeCounter } from "./state/counters";
export { paceEvery } from "./state/paced-cooldowns";
export { type BankSlots, bankSlots } from "./state/per-stake";
export { seatsAhead, slotAhead } from "./state/seats";
