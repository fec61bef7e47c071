import { formatNumber, formatPercent, type Odds, type Wait } from "@dice/analysis";
import { counted, grouped, paint, plain } from "../frame";
import { exampleLine } from "./example-line";
import { eventTable, failureLine, resourceLines } from "./sections";

/** A longer fraction tells a reader nothing; `--json` has them all. */
const LONGEST_FRACTION = 24;

function fraction(exact: string | undefined): string {
  return exact && exact.length <= LONGEST_FRACTION ? exact : "";
}

function withFraction(text: string, exact: string | undefined): string {
  return fraction(exact) && !exact?.endsWith("/1") ? `${text} (${exact})` : text;
}

function waitLines(key: string, { mean, p50, p95, p99, max }: Wait): string[] {
  const within = (rolls: number | null): string => (rolls === null ? "never" : `within ${grouped(rolls)}`);
  return [
    "",
    `${paint.bold(`Rolls until ${plain(key)}`)}: ${mean === null ? "it may never come" : `mean ${formatNumber(mean, 5)}`}`,
    `  half of players ${within(p50)}, 95% ${within(p95)}, 99% ${within(p99)}; ${max === null ? "no upper bound" : `at most ${grouped(max)}`}`,
  ];
}

export function oddsLines(file: string, odds: Odds, waitKey: string | undefined): string[] {
  const { combinations, states, rewards, rtp, cost, errors, wait, outcomes } = odds;
  const isExact = outcomes.reward?.exact !== undefined;
  const scope = counted(combinations, "combination") + (isExact ? "" : ` and ${counted(states, "state")}`);
  return [
    `${paint.bold(plain(file))}: ${isExact ? "exact" : "long-run"} odds of a roll, over ${scope}`,
    eventTable(odds, isExact ? ["1 in", "Exactly"] : ["1 in"], ({ probability, exact }) => [
      probability > 0 ? formatNumber(1 / probability, 3) : "",
      fraction(exact),
    ]),
    ...Object.entries(rewards).flatMap(([name, resource]) =>
      resourceLines(name, withFraction(formatNumber(resource.mean), resource.exact), resource),
    ),
    ...(rtp && cost
      ? [
          "",
          `${paint.bold("Return to player")}: ${withFraction(formatPercent(rtp.value), rtp.exact)} of ${formatNumber(cost.mean)} ${plain(cost.resource)} a roll`,
        ]
      : []),
    ...(wait && waitKey !== undefined ? waitLines(waitKey, wait) : []),
    ...errors.flatMap((error) => ["", failureLine(error), paint.dim(`  ${exampleLine(file, error.example)}`)]),
  ];
}
