import { html, type View } from "./html";

/** One card of a report. */
export function section(title: string, lead: string, ...content: View[]): View {
  return html`<section class="card"><h2>${title}</h2><p class="lead">${lead}</p>${content}</section>`;
}
