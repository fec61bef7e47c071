import { constantOf, createEnv, grouped, joinPath, messageOf, readTerm, sortedEntries } from "@dice/formula/host";
import { inputTermsOf } from "../format/input-terms";
import { ANY_LANGUAGE, plainTag, type WrittenText } from "../format/language";
import { LEVEL_SLOT, MULTIPLIER_SLOT } from "../model/program";
import type { Variable } from "../model/usage";
import type { Blank, Setting, Text, TextSubject } from "../model/wording";
import { readsDice, variablesFrom } from "../rules/usage";
import { countNew } from "../state/albums";
import type { Checks } from "./checks";
import type { Compiler } from "./compiler";
import { SEAT_COUNT } from "./seat-variables";
import { CompileSite } from "./site";
import { NEW_COUNT } from "./variables";

export interface TextPlace {
  readonly path: string;
  readonly picks?: ReadonlyMap<string, Variable>;
  /** Absent in the title and the pay table. */
  readonly subject?: TextSubject;
}

/** A doubled brace, a formula in braces, or a brace that is never closed. */
const MARKUP = /(\{\{|\}\}|\{[^{}]*\}|\{)/;

/** A number as a text shows it. */
export function showNumber(value: number): string {
  return grouped(value, 2);
}

/** Makes the function that compiles each text of one config. */
export function textCompiler(compiler: Compiler, checks?: Checks): (text: WrittenText, place: TextPlace) => Text {
  const { config, variables } = compiler;
  const counters = Array.from(compiler.counters.values());

  function readerOf({
    name,
    slot,
    source,
    span,
    counter: index = -1,
    input = "",
  }: Variable): (setting: Setting) => number | undefined {
    const counter = counters[index];
    if (counter) return ({ slots }) => slots?.[counter.slot];
    if (span) return ({ slots }) => slots?.subarray(span[0], span[1]).reduce((sum, count) => sum + count, 0);
    if (source === "pick") return ({ pick }) => pick?.[name];
    if (name === NEW_COUNT) return ({ dice, slots }) => dice && slots && countNew(dice, slots);
    if (name === SEAT_COUNT) return ({ seatCount }) => seatCount;
    if (slot === MULTIPLIER_SLOT) return ({ multiplier }) => multiplier;
    if (slot === LEVEL_SLOT) return ({ request }) => request?.playerLevel ?? undefined;
    return ({ request }) => request && (request.inputs?.[input] ?? inputTermsOf(config.inputs[input] ?? 0).fallback);
  }

  function compileBlank(source: string, path: string, place: TextPlace): string | Blank {
    const site = new CompileSite(compiler, path, { diceSets: [], picks: place.picks });
    const known = compiler.problems.length;
    const term = site.number(source);
    const { usage } = site;
    checks?.blank(source, site, place.subject);
    if (usage.variables.size + usage.readings.size > 0 || compiler.problems.length > known) {
      const others = Array.from(usage.variables.keys()).filter(({ fold }) => !fold);
      return {
        term,
        readsDice: readsDice(usage),
        facts: variablesFrom(usage, "dice"),
        others: others.map((variable) => ({ slot: variable.slot, valueIn: readerOf(variable) })),
      };
    }
    try {
      return showNumber(constantOf(term) ?? readTerm(term, createEnv(variables.slotCount)));
    } catch (error) {
      site.problem("bad-value", messageOf(error));
      return "";
    }
  }

  function compileTemplate(text: string, path: string, place: TextPlace): (string | Blank)[] {
    return text.split(MARKUP).map((part, index) => {
      if (index % 2 === 0) return part;
      if (part === "{{" || part === "}}") return part.slice(1);
      if (part !== "{") return compileBlank(part.slice(1, -1), path, place);
      checks?.unclosedBrace(text, path, compiler.problems);
      return part;
    });
  }

  return (text, place) =>
    new Map(
      typeof text === "string"
        ? [[ANY_LANGUAGE, compileTemplate(text, place.path, place)]]
        : sortedEntries(text).map(([tag, own]) => [
            plainTag(tag),
            compileTemplate(own, joinPath(place.path, tag), place),
          ]),
    );
}
