export { expectOdds, expectPassed, expectRoll, RuleTestError } from "./expect";
export { toJUnit } from "./junit";
export { runSuite, type SuiteVerdict, uncoveredChoices, uncoveredRules } from "./run-suite";
export { type OddsCase, parseSuite, type RollCase, type Suite } from "./suite";
export { explainVerdict, type Mismatch, type Verdict } from "./verdict";
