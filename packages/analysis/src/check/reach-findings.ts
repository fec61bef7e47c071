import type { CandidateConfig, Game } from "@dice/core/runtime";
import { describeSpec } from "@dice/formula/host";
import { firstEvent } from "../model/events";
import type { Example } from "../model/example";
import type { Issue } from "./issue";
import type { Search } from "./search";

function whyNoResult({ enabled, weight }: CandidateConfig, luckyRuns: boolean): string {
  if (!enabled) return "it is not enabled";
  if (!luckyRuns) return "no roll gets a result from Lucky Dice";
  if (typeof weight === "number" && weight <= 0) return `its weight is ${weight}`;
  return `its filters, its weight (${describeSpec(weight)}) or its slots always keep it out`;
}

/** Results and modes that no roll reaches, at any level, in the tutorial or out of it. */
export function reachFindings({ config }: Game, { trial, examples, luckyExample }: Search, isProof: boolean): Issue[] {
  const issues: Issue[] = [];
  const nearest = luckyExample ?? examples.values().next().value;
  function judge(
    kind: string,
    key: string,
    path: string,
    found: Example | undefined,
    cause: string,
    example = nearest,
  ): void {
    const name = `The ${kind} ${JSON.stringify(key)}`;
    const source = found?.request.triggerSource;
    if (source !== undefined) {
      const message = `${name} was reached only with another trigger source than "normal_roll", such as ${JSON.stringify(source)}.`;
      issues.push({ severity: "info", code: `${kind}-needs-source`, path, message, example: found });
    } else if (!found) {
      const verdict = isProof
        ? "is out of reach at every level, and in the tutorial too"
        : "came up in none of the rolls that were searched";
      issues.push({
        severity: "warning",
        code: `${kind}-${isProof ? "unreachable" : "not-seen"}`,
        path,
        message: `${name} ${verdict}: ${cause}.`,
        example,
      });
    }
  }

  let event = firstEvent(trial.names, "results");
  config.luckyCandidates.forEach((candidate, index) => {
    judge(
      "result",
      candidate.resultKey,
      `luckyCandidates[${index}]`,
      examples.get(event++),
      whyNoResult(candidate, luckyExample !== undefined),
    );
  });
  config.targets.forEach(({ targetKey, modes }, index) => {
    const found = modes.map(() => examples.get(event++));
    const sibling = found.find((example) => example !== undefined);
    modes.forEach(({ modeKey, when }, place) => {
      const passedOver =
        when === undefined
          ? "another mode always comes first"
          : `another mode comes first, or ${describeSpec(when)} is false`;
      const cause = sibling ? passedOver : `no roll starts a mode of ${JSON.stringify(targetKey)}`;
      judge("mode", modeKey, `targets[${index}].modes[${place}]`, found[place], cause, sibling);
    });
  });
  return issues;
}
