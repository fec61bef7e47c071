import type { ChoiceOption, PickOption } from "@dice/core";
import { grouped } from "@dice/formula/runtime";
import { amounts } from "./amounts";
import type { ChoiceSaying } from "./said-lines";

/** Some ways to make a choice: what follows its id, and what there is to say of them. */
export interface Ways {
  readonly typed: string;
  readonly notes: readonly string[];
  readonly label?: string | undefined;
}

/** With more prices than this, a choice's picks are told together. */
const MOST_PRICES = 8;
const MOST_RUNS = 20;
/** Up to this many picks get a line each, if their labels differ. */
const MOST_LABELS = 16;

/** Whole numbers with each run as a range: `1..3,5`. */
function runsText(values: readonly number[]): string {
  const runs: [first: number, last: number][] = [];
  for (const value of Array.from(new Set(values)).sort((a, b) => a - b)) {
    const run = runs.at(-1);
    if (run?.[1] === value - 1) run[1] = value;
    else runs.push([value, value]);
  }
  const texts = runs.map(([first, last]) => (first === last ? `${first}` : `${first}..${last}`));
  return (texts.length > MOST_RUNS ? [...texts.slice(0, MOST_RUNS - 1), "…", texts.at(-1)] : texts).join(",");
}

function costNotes(costs: readonly PickOption["cost"][]): string[] {
  const resource = costs.find((cost) => cost !== null)?.resource;
  if (resource === undefined) return [];
  const prices = costs.map((cost) => cost?.amount ?? 0);
  const [least, most] = [Math.min(...prices), Math.max(...prices)];
  return [`costs ${least < most ? `${grouped(least)} to ` : ""}${amounts([[resource, most]])}`];
}

function together(picks: readonly PickOption[]): Ways {
  const names = Object.keys(picks[0]?.pick ?? {});
  const values = names.map((name) => new Set(picks.map(({ pick }) => pick[name] ?? 0)));
  const all = values.reduce((product, { size }) => product * size, 1);
  const some = picks.length < all ? [`${grouped(picks.length)} of these ${grouped(all)} combinations`] : [];
  return {
    typed: names.map((name, index) => ` ${name}=${runsText(Array.from(values[index] ?? []))}`).join(""),
    notes: [...costNotes(picks.map(({ cost }) => cost)), ...some],
  };
}

/** An option's open picks in a few lines: one for each price, or for each pick if its label depends on that. */
export function waysOf({ cost, picks }: ChoiceOption, said: ChoiceSaying | undefined): Ways[] {
  const label = said?.label;
  if (!picks) return [{ typed: "", notes: costNotes([cost]), label }];
  if (said && said.picks.length <= MOST_LABELS && said.picks.some((each) => each.label !== label))
    return said.picks.map((each) => ({ ...together([each]), label: each.label }));
  const prices = Array.from(new Set(picks.map((each) => each.cost?.amount)));
  const groups =
    prices.length > MOST_PRICES ? [picks] : prices.map((price) => picks.filter((each) => each.cost?.amount === price));
  return groups.map((group) => ({ ...together(group), label }));
}
