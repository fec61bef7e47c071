/** The engine's one shared copy of a text, which it compares by address and looks properties up by much more quickly. */
export function interned(text: string): string {
  return Object.keys({ [text]: 0 })[0] ?? text;
}
