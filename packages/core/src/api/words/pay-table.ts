import { constantOf, roundDown } from "@dice/formula/host";
import { showNumber } from "../../compile/templates";
import { MAX_PAY_LINES } from "../../format/limits";
import { Machine } from "../../machine/machine";
import { START } from "../../model/position";
import type { Program } from "../../model/program";
import type { Rule } from "../../model/rules";
import type { Rewards } from "../../model/stored";
import type { LabelKind } from "../../model/wording";
import { paidBy, publicPayers } from "./preview";
import { isPublic } from "./secrets";
import { plainName, type Speaker } from "./speaker";

/** One line of what pays, at a stake of 1. A line with no `pays` is a heading. */
export interface PayLine {
  readonly when: string;
  readonly pays?: string;
}

/** Such as "1 chip · 3 gems". An amount of 0 is left out. */
export function amountsIn(speaker: Speaker, amounts: Rewards): string {
  const nameOf = (resource: string, amount: number): string =>
    speaker.ownLabel("resource", `${resource}=${amount}`) ?? speaker.name("resource", resource);
  return Object.entries(amounts)
    .flatMap(([resource, amount]) => (amount === 0 ? [] : `${showNumber(amount)} ${nameOf(resource, amount)}`))
    .join(" · ");
}

/** A line for each rule, choice and face that pays a fixed amount, unless its test is secret. */
function plainLines(program: Program, speaker: Speaker): PayLine[] {
  const machine = new Machine(program);
  const nameOf = (kind: LabelKind, key: string): string =>
    (speaker.blanks(kind, key).length === 0 && speaker.label(kind, key)) || plainName(kind, key);

  function faceLines({ diceSets }: Rule): PayLine[] {
    return diceSets.flatMap(({ faces, rewards }) =>
      faces.flatMap(({ key, rank }) => {
        const reward = rewards[rank];
        const pays = reward && amountsIn(speaker, { [reward.resource]: roundDown(constantOf(reward.term) ?? 0) });
        return pays ? { when: nameOf("face", key), pays } : [];
      }),
    );
  }

  function linesOf(kind: LabelKind, rule: Rule): PayLine[] {
    if (!isPublic(rule.matcherUsage)) return [];
    const when = nameOf(kind, rule.match.ruleId);
    const kinds = rule.actions.flatMap(({ summary }) =>
      summary.isOpaque ? [] : summary.pays.map((each) => each.kind),
    );
    if (kinds.includes("lucky")) return [{ when, pays: "Lucky Dice" }];
    const payers = publicPayers(rule);
    const isFixed = payers?.every(({ summary: { reads } }) => reads.variables.size + reads.readings.size === 0);
    const pays = payers && isFixed && amountsIn(speaker, paidBy(machine, payers) ?? {});
    return pays ? [{ when, pays }] : kinds.includes("faces") ? faceLines(rule) : [];
  }

  const groups = program.phases.map(({ phaseId, index, book, choices = [] }) => {
    const asWritten = book.rules.slice().sort((a, b) => a.index - b.index);
    const all = asWritten
      .flatMap((rule) => linesOf("rule", rule))
      .concat(choices.flatMap(({ rule }) => linesOf("choice", rule)));
    const lines = Array.from(new Map(all.map((line) => [`${line.when}\n${line.pays}`, line])).values());
    return { lines, heading: index === START ? [] : [{ when: nameOf("phase", phaseId) }] };
  });
  const paying = groups.filter(({ lines }) => lines.length > 0);
  return paying.flatMap(({ lines, heading }): PayLine[] => (paying.length > 1 ? [...heading, ...lines] : lines));
}

export function payTableWords(program: Program, speaker: Speaker): PayLine[] {
  const written = program.wording?.payTable;
  if (written)
    return written.map(({ when, pays }) => ({ when: speaker.say(when), ...(pays && { pays: speaker.say(pays) }) }));
  const lines = plainLines(program, speaker);
  return lines.length > MAX_PAY_LINES ? [...lines.slice(0, MAX_PAY_LINES - 1), { when: "…" }] : lines;
}
