import { formatNumber } from "@dice/analysis";
import { scaleLinear } from "d3-scale";
import { html, type View } from "./html";

export type Point = readonly [x: number, y: number];

export interface Shape {
  /** A `"band"` is the area inside its points, and a `"guide"` is dashed. */
  readonly kind: "line" | "band" | "guide";
  readonly points: readonly Point[];
  /** For the legend. */
  readonly name?: string;
}

/** Shapes over whole numbers of rounds. Only the drawing stretches, so its labels stay legible at any width. */
export function lineChart(shapes: readonly Shape[], caption: string, format: (y: number) => string): View {
  const all = shapes.flatMap(({ points }) => points);
  const most = (axis: 0 | 1, sign: number): number =>
    sign * all.reduce((top, point) => Math.max(top, sign * point[axis]), -Infinity);
  const x = scaleLinear([most(0, -1), most(0, 1)], [0, 100]);
  const y = scaleLinear([0, most(1, 1) || 1], [0, 100]).nice(4);
  const pathOf = (points: readonly Point[]): string =>
    `M${points.map((point) => `${x(point[0]).toFixed(2)},${(100 - y(point[1])).toFixed(2)}`).join("L")}`;
  const legend = shapes.filter(({ name }) => name);
  return html`<figure class="chart">
    <div class="plot">
      ${y.ticks(4).map((tick) => html`<div class="gridline" style=${{ bottom: `${y(tick).toFixed(2)}%` }}><span>${format(tick)}</span></div>`)}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label=${caption}>
        ${shapes.map(({ kind, points }) => html`<path class=${kind} d=${pathOf(points)} />`)}
      </svg>
      ${x
        .ticks(6)
        .filter(Number.isInteger)
        .map(
          (tick) => html`<span class="tick" style=${{ left: `${x(tick).toFixed(2)}%` }}>${formatNumber(tick)}</span>`,
        )}
    </div>
    <figcaption>${caption}${legend.length > 0 && html`<span class="legend">${legend.map(({ kind, name }) => html`<span class=${kind}>${name}</span>`)}</span>`}</figcaption>
  </figure>`;
}
