import { Fragment, h } from "preact";
import { render } from "preact-render-to-string";
import { html, type View } from "./html";

/** A whole page that loads nothing and runs nothing. `css` is ours, and is written as it is. */
export function makeDocument(title: string, css: string, body: View, language: string = "en"): string {
  const page = html`<html lang=${language}>
    <head>
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
      <title>${title}</title>
      ${h("style", { dangerouslySetInnerHTML: { __html: css } })}
    </head>
    <body>${body}</body>
  </html>`;
  return `<!doctype html>\n${render(h(Fragment, null, page))}\n`;
}
