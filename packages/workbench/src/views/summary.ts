import { failureShare, formatNumber, formatPercent, type Interval } from "@dice/analysis";
import type { Method, ParSheet } from "../figures/par-sheet";
import { html, type View } from "./html";

const BECAUSE = {
  "too-large": "is too large for exact odds",
  continuous: "draws a continuous number, so it has no exact odds",
};

export function methodName({ kind }: Method): string {
  return { exact: "Exact", "long-run": "Exact, long run", simulated: "Simulated" }[kind];
}

export function describeMethod(method: Method): string {
  if (method.kind === "simulated") {
    const run = `${formatNumber(method.rolls)} simulated rolls, seed “${method.seed}”`;
    return `The game ${BECAUSE[method.because]}. These are estimates from ${run}; a rare event may not have come up.`;
  }
  const combinations = `${formatNumber(method.combinations)} ${method.combinations === 1 ? "combination" : "combinations"} of dice`;
  return method.kind === "exact"
    ? `Every way in which a roll can go was played, over ${combinations}.`
    : `Long-run odds with counters and cooldowns included, over ${combinations} and ${formatNumber(method.states)} player states.`;
}

export function oneIn(probability: number): string {
  return probability > 0 ? formatNumber(1 / probability, 3) : "–";
}

export function range([low, high]: Interval, format: (value: number) => string): string {
  return `${format(low)} to ${format(high)}`;
}

function tile(name: string, value: string, note: string): View {
  return html`<div class="tile"><dt>${name}</dt><dd><b>${value}</b><small>${note}</small></dd></div>`;
}

/** The headline figures, and whatever a reader must know before trusting them. */
export function summary({ rtp, cost, lucky, resources: [main], method, errors }: ParSheet): View {
  const isSimulated = method.kind === "simulated";
  const about = isSimulated ? "≈ " : "";
  const howOften = (chance: number): string =>
    chance > 0 ? `1 in ${oneIn(chance)} rolls` : isSimulated ? "not seen" : "never";
  // A game that never pays in its cost's resource, such as a banner, has no return to speak of.
  const stake = rtp && main?.resource === cost?.resource ? cost?.mean : undefined;
  return html`
    <dl class="tiles">
      ${cost && !stake && tile("Cost", formatNumber(cost.mean), `${cost.resource} a roll`)}
      ${rtp && cost && stake && tile("Return to player", about + formatPercent(rtp.value), rtp.ci95 ? `95%: ${range(rtp.ci95, formatPercent)}` : `of ${formatNumber(cost.mean)} ${cost.resource} a roll`)}
      ${main && tile("Mean pay", about + formatNumber(main.mean), `${main.resource} a roll`)}
      ${main && tile("Hit rate", about + formatPercent(main.hitRate), `of rolls pay ${main.resource}`)}
      ${main && tile("Volatility", about + (stake ? `${formatNumber(main.stdDev / stake, 3)}×` : formatNumber(main.stdDev)), stake ? "std. deviation ÷ cost" : "standard deviation")}
      ${main && tile(isSimulated ? "Top prize seen" : "Top prize", main.max === null ? "No limit" : formatNumber(main.max), stake && main.max !== null ? `${formatNumber(main.max / stake, 3)}× the cost` : main.resource)}
      ${lucky !== null && tile("Lucky Dice", about + formatPercent(lucky), howOften(lucky))}
    </dl>
    ${isSimulated && html`<p class="notice warning"><b>Simulated.</b> ${describeMethod(method)}</p>`}
    ${errors.map(({ path, message, probability }) => {
      return html`<p class="notice error"><b>${failureShare(probability)}</b> at <code>${path}</code>: ${message}</p>`;
    })}`;
}
