import { formatNumber, formatPercent, type Interval, type Simulation } from "@dice/analysis";
import { counted, grouped, paint, plain } from "../frame";
import { eventTable, failureLine, resourceLines } from "./sections";

function range([low, high]: Interval, format: (value: number) => string): string {
  return `${format(low)} to ${format(high)}`;
}

function estimate(value: number, interval: Interval | null, format: (value: number) => string): string {
  return interval ? `${format(value)} (95%: ${range(interval, format)})` : format(value);
}

export function simulationLines(simulation: Simulation): string[] {
  const { rolls, partial, seed, rollsPerPlayer, rewards, rtp, cost, errors } = simulation;
  const players = partial ? "" : ` by ${counted(Math.ceil(rolls / rollsPerPlayer), "player")}`;
  return [
    `${partial ? paint.yellow("Partial: stopped after ") : ""}${paint.bold(counted(rolls, "roll"))}${players}, seed ${plain(seed)}`,
    eventTable(simulation, ["95% interval", "Count", "Longest dry"], ({ ci95, count, longestDry }) => [
      range(ci95, formatPercent),
      grouped(count),
      grouped(longestDry),
    ]),
    ...Object.entries(rewards).flatMap(([name, resource]) => [
      ...resourceLines(
        name,
        estimate(resource.mean, resource.ci95, (value) => formatNumber(value, 5)),
        resource,
      ),
      `  ${grouped(BigInt(resource.total))} in all; at most ${counted(resource.longestDry, "roll")} in a row without any`,
    ]),
    ...(rtp && cost
      ? [
          "",
          `${paint.bold("Return to player")}: ${estimate(rtp.value, rtp.ci95, formatPercent)} of ${formatNumber(cost.mean)} ${plain(cost.resource)} a roll`,
        ]
      : []),
    ...errors.flatMap((error) => ["", failureLine(error)]),
  ];
}
