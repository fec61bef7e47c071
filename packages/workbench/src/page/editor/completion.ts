import type { CompletionSource } from "@codemirror/autocomplete";
import type { Game } from "@dice/core";
import { cursorAt } from "./cursor";
import { type Suggestion, suggestionsAt } from "./suggestions";

function insertion({ label, kind }: Suggestion, isYaml: boolean, isQuoted: boolean, hasColon: boolean): string {
  if (kind === "function") return `${label}(`;
  if (isQuoted) return JSON.stringify(label).slice(1, -1);
  const isBare = kind === "literal" || (isYaml && /^[\p{L}\p{N}$][\p{L}\p{N}_-]*$/u.test(label));
  return (isBare ? label : JSON.stringify(label)) + (kind === "field" && !hasColon ? ": " : "");
}

/** Completes field names, choices, the game's own keys and the variables and tables of formulas. */
export function configCompletion(
  schema: Record<string, unknown>,
  isYaml: boolean,
  gameOf: () => Game | undefined,
): CompletionSource {
  return (context) => {
    const { state, pos, explicit } = context;
    const line = state.doc.lineAt(pos);
    const [before, after] = [line.text.slice(0, pos - line.from), line.text.slice(pos - line.from)];
    const isQuoted = (before.match(/(?<!\\)"/g)?.length ?? 0) % 2 === 1;
    const [word = ""] = /[\p{L}\p{N}_$]*(?::[\p{L}_]+)?$/u.exec(before.slice(-100)) ?? [];
    const isComment = !isQuoted && (isYaml ? /(?:^|\s)#/ : /(?:^|\s)\/\//).test(before);
    const isPrompted = explicit || /^[\p{L}$]/u.test(word) || (isQuoted && before.endsWith('"'));
    const cursor = isPrompted && !isComment ? cursorAt(state.doc.toString(), pos, isYaml) : undefined;
    if (!cursor) return null;
    const options = suggestionsAt(cursor, schema, gameOf()).map((suggestion) => ({
      label: suggestion.label,
      info: suggestion.info || undefined,
      apply: insertion(suggestion, isYaml, isQuoted, /^\w*\s*:/.test(after)),
    }));
    return { from: pos - word.length, options, validFor: /^[\p{L}\p{N}_$]*$/u };
  };
}
