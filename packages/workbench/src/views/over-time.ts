import { formatNumber, formatPercent } from "@dice/analysis";
import type { ParSheet } from "../figures/par-sheet";
import type { RampTable } from "../figures/ramps";
import { html, type View } from "./html";
import { lineChart, type Point } from "./line-chart";
import { section } from "./section";
import { range } from "./summary";

const MOST_RAMPS = 6;

/** A ramp with more steps than this is drawn, and not listed. */
const MOST_LISTED = 3;

const compact = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 3 });

function figure(name: string, value: string, note?: string): View {
  return html`<div><dt>${name}</dt><dd><b>${value}</b>${note && html`<small>${note}</small>`}</dd></div>`;
}

export function sessionSection({ session, unit, cost }: ParSheet): View {
  if (!session?.odds.balance) return null;
  const { balance: start, rounds, odds } = session;
  const { resource, broke, course, ci95, players } = odds;
  const { mean, p5, p50, p95 } = session.odds.balance;
  const line = (level: "p5" | "p50" | "p95"): Point[] =>
    course.map(({ round, balance }) => [round, balance?.[level] ?? 0]);
  const about = players ? "≈ " : "";
  const how = players ? `From ${formatNumber(players)} simulated players.` : "Exact.";
  const who = cost
    ? `starts with ${formatNumber(start)} ${resource}, and plays ${formatNumber(rounds)} ${unit}s or until they cannot pay`
    : `plays ${formatNumber(rounds)} ${unit}s`;
  return section(
    "Balance over a session",
    `A new player ${who}. ${how}`,
    html`<dl class="figures">
      ${cost && figure("Go broke", about + formatPercent(broke), ci95 && `95%: ${range(ci95.broke, formatPercent)}`)}
      ${figure("Median at the end", about + formatNumber(p50))}
      ${figure("Mean at the end", about + formatNumber(mean))}
      ${figure("Nine in ten end with", `${about}${formatNumber(p5)}–${formatNumber(p95)}`)}
    </dl>`,
    lineChart(
      [
        { kind: "band", points: [...line("p95"), ...line("p5").reverse()], name: "nine players in ten" },
        ...(start > 0
          ? [
              {
                kind: "guide",
                points: [
                  [0, start],
                  [rounds, start],
                ],
                name: "at the start",
              } as const,
            ]
          : []),
        { kind: "line", points: line("p50"), name: "median" },
      ],
      `${resource} held, by ${unit}s played`,
      compact.format,
    ),
  );
}

function rampView({ title, phaseId, lines }: RampTable, hasPhases: boolean): View {
  const [main] = lines;
  if (!main) return null;
  const { name, steps, isMean } = main;
  const heading = html`<h3>${title}${hasPhases && html` <span class="tag">at ${phaseId}</span>`}</h3>`;
  const head = `chance of ${name}${isMean ? ", on average" : ""}`;
  if (steps.length <= MOST_LISTED)
    return [
      heading,
      html`<dl class="figures">${steps.map(({ label, probability }) => figure(`At ${label}`, formatPercent(probability), head))}</dl>`,
    ];
  const told = [steps[0], steps[1], steps.at(-1)].map(
    (step) => step && `${formatPercent(step.probability)} at ${step.label}`,
  );
  const points = steps.flatMap(({ from, to, probability }): Point[] => [
    [from, probability],
    [to, probability],
  ]);
  return [
    heading,
    lineChart(
      [{ kind: "line", points }],
      `The ${head}: ${told[0]}, ${told[1]}, …, ${told[2]}`,
      (chance) => `${formatNumber(100 * chance)}%`,
    ),
  ];
}

export function rampsSection({ ramps, phases }: ParSheet): View {
  const more = ramps.length > MOST_RAMPS ? ` The disclosure has all ${ramps.length} tables.` : "";
  return (
    ramps.length > 0 &&
    section(
      "Pity and progress",
      `How a player's counters move the odds.${more}`,
      ramps.slice(0, MOST_RAMPS).map((ramp) => rampView(ramp, phases.length > 1)),
    )
  );
}
