import htm from "htm";
import { type ComponentChildren, h } from "preact";

export type View = ComponentChildren;

/** Markup as a tagged template. Whatever is put into it is text or a view, and never markup. */
export const html: (strings: TemplateStringsArray, ...values: unknown[]) => View = htm.bind(h);
