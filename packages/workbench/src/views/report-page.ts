import { formatNumber, formatPercent } from "@dice/analysis";
import { bandName } from "../figures/bands";
import type { ParSheet, ResourceRow } from "../figures/par-sheet";
import { describeConditions } from "../text/conditions";
import { distributionChart } from "./distribution";
import { eventsTable, waitsTable } from "./events";
import { html, type View } from "./html";
import { sourcesTable } from "./sources";
import { describeMethod, methodName, oneIn, range, summary } from "./summary";
import { table } from "./table";

/** The standard normal's two-sided 90% point, at which slot machines state their volatility index. */
const Z90 = 1.6449;
const SESSIONS = [1e3, 1e4, 1e5, 1e6, 1e7];

function section(title: string, lead: string, ...content: View[]): View {
  return html`<section class="card"><h2>${title}</h2><p class="lead">${lead}</p>${content}</section>`;
}

function resourceSections(sheet: ParSheet, row: ResourceRow): View {
  const { resource, mean, ci95, stdDev, hitRate, max, bands, sources } = row;
  const interval = ci95 ? ` (95%: ${range(ci95, formatNumber)})` : "";
  const figures = `Mean ${formatNumber(mean)}${interval}, standard deviation ${formatNumber(stdDev)}, hit rate ${formatPercent(hitRate)}, ${max === null ? "with no upper limit" : `most ${formatNumber(max)}`}.`;
  const atLeast = (from: number): number =>
    Math.min(
      1,
      bands.reduce((sum, band) => sum + (band.from >= from ? band.probability : 0), 0),
    );
  return [
    sources.length > 0 &&
      section(
        `Sources of ${resource}`,
        "What each rule and mode adds to the mean of a roll. A mode's payout counts for the mode, and not for the rule that led to it.",
        sourcesTable(sheet, row),
      ),
    section(
      `Distribution of ${resource}`,
      figures,
      distributionChart(row),
      table(bands, [
        { head: "Amount", kind: "text", cell: bandName },
        { head: "Chance", cell: ({ probability }) => formatPercent(probability) },
        { head: "1 in", cell: ({ probability }) => oneIn(probability) },
        { head: "This or more", cell: ({ from }) => formatPercent(atLeast(from)) },
      ]),
    ),
  ];
}

/** Only for exact odds without state: counters and cooldowns link the rolls, so that their spreads do not add up. */
function volatilitySection({ rtp, cost, resources: [main], method }: ParSheet): View {
  if (!rtp || !cost || main?.resource !== cost.resource || method.kind !== "exact" || main.stdDev === 0) return null;
  const index = (Z90 * main.stdDev) / cost.mean;
  // The normal curve fits only once even the rarest band has come up several times.
  const rarest = Math.min(...main.bands.map(({ probability }) => probability));
  const sessions = SESSIONS.filter((rolls) => rolls * rarest >= 5);
  const bound = (sign: number) => (rolls: number) =>
    formatPercent(Math.max(0, rtp.value + (sign * index) / Math.sqrt(rolls)));
  const lead = `The volatility index is ${formatNumber(index, 3)} at 90% confidence.`;
  if (sessions.length === 0) return section("Volatility", lead);
  return section(
    "Volatility",
    `${lead} By the normal approximation, nine players in ten see a return within these bounds.`,
    table(sessions, [
      { head: "Rolls", kind: "text", cell: formatNumber },
      { head: "Low", cell: bound(-1) },
      { head: "High", cell: bound(1) },
    ]),
  );
}

function waitsSection({ rules, results, modes, guarantees }: ParSheet): View {
  const all = Object.entries({ rule: rules, result: results, mode: modes }).flatMap(([kind, rows]) =>
    rows.map((row) => ({ ...row, kind })),
  );
  const known = all.filter(({ wait }) => wait);
  const coming = known.filter(({ wait, probability }) => probability > 0 || wait?.p50);
  const cut = known.length < all.length ? ` Only the ${formatNumber(known.length)} rarest are listed.` : "";
  const lead = `Rolls until a new player first sees each: on average, and for half, 95% and 99% of players. A dash means no bound.${cut}`;
  return (
    coming.length > 0 &&
    section(
      "Waits",
      lead,
      guarantees.map((sentence) => html`<p class="notice rule">${sentence}</p>`),
      waitsTable(coming),
    )
  );
}

/** The body of a report. */
export function reportPage(sheet: ParSheet, title: string): View {
  const { method, conditions, configHash, resources, rules, results, modes, outcomes, fallbacks } = sheet;
  return html`<main>
    <header>
      <p class="eyebrow">Odds report <span class=${`tag ${method.kind}`}>${methodName(method)}</span></p>
      <h1>${title}</h1>
      <p class="lead">Per roll, for ${describeConditions(conditions)}.</p>
    </header>
    ${summary(sheet)}
    ${resources.map((row) => resourceSections(sheet, row))}
    ${volatilitySection(sheet)}
    ${rules.length > 0 && section("Rules", "In the order in which they are tried. One roll may match several.", eventsTable("Rule", rules, "rule"))}
    ${results.length + modes.length > 0 && section("Lucky Dice and modes", "The chance of each in any one roll.", results.length > 0 && eventsTable("Result", results, "mode"), modes.length > 0 && eventsTable("Mode", modes, "mode"))}
    ${waitsSection(sheet)}
    ${section("Outcomes", "How rolls end.", eventsTable("Outcome", outcomes, "rule"), fallbacks.length > 0 && eventsTable("Fallback", fallbacks, "rest"))}
    <footer>
      <p>${describeMethod(method)}${method.kind === "simulated" && " A simulation gives no waits, and no split by rule and mode."}</p>
      <p>Config SHA-256 <code>${configHash}</code></p>
    </footer>
  </main>`;
}
