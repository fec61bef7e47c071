import type { CounterWords, Rewards } from "@dice/core/runtime";
import type { TableView } from "./module";
import { type Control, moveWith, type Offer, type Picker } from "./offers";
import { grouped, type Voice } from "./voice";

/** An entry of a list, or a value to pick. */
export interface Cell extends Control {
  /** What it holds; or while it is open, what it would pay or cost. It may be empty. */
  readonly value: string;
  readonly filled: boolean;
  readonly picked: boolean;
}

/** A list of counters, such as a scorecard, or the values of a pick. A tap picks a cell, and a button then plays it. */
export interface Card {
  readonly label: string;
  /** Its labels are short, such as numbers, so its cells may be small and square. */
  readonly isGrid: boolean;
  readonly cells: readonly Cell[];
}

/** A pick among many numbers. A view plays `{kind: "pick", key, value}` with one of its `values`. */
export interface Dial {
  readonly key: string;
  readonly label: string;
  readonly text: string;
  readonly values: readonly number[];
  readonly index: number;
}

const LONGEST_GRID_LABEL = 3;

/** One amount needs no unit where the table names it anyway. */
function shortAmount(rewards: Rewards, sign: string, voice: Voice): string {
  const [only, second] = Object.values(rewards);
  return only === undefined || second !== undefined
    ? voice.amounts(rewards, sign)
    : `${only === 0 ? "" : sign}${grouped(only)}`;
}

/** A Chinese character is as wide as two letters. */
const widthOf = (label: string): number => label.replace(/[\u2e80-\uffef]/g, "xx").length;

function cardOf(label: string, cells: readonly Cell[]): Card {
  return { label, cells, isGrid: cells.every((cell) => widthOf(cell.label) <= LONGEST_GRID_LABEL) };
}

export function cardsOf(
  counters: readonly CounterWords[],
  filled: Readonly<Record<string, Rewards>>,
  offers: readonly Offer[],
  view: TableView,
  voice: Voice,
): Card[] {
  const pickers = offers.reduce<[Offer, Picker][]>(
    (all, offer) => all.concat(offer.pickers.map((picker) => [offer, picker])),
    [],
  );

  /** What picking a value would pay, if that alone decides it. */
  function previewOf(offer: Offer, { name }: Picker, value: number): string {
    const move = offer.pickers.length === 1 ? moveWith(offer, { [name]: value }, view.selected) : undefined;
    if (move?.scores !== undefined) return shortAmount({ score: move.scores }, move.scores < 0 ? "" : "+", voice);
    return move?.pays ? shortAmount(move.pays, "+", voice) : "";
  }

  function cellOf(key: string, value: number, label: string): Cell {
    const takers = pickers.filter(([, picker]) => picker.key === key && picker.open.includes(value));
    const previews = takers.map(([offer, picker]) => previewOf(offer, picker, value));
    return {
      label,
      value: previews.find((text) => text !== "") ?? "",
      filled: false,
      picked: view.picks[key] === value,
      move: { kind: "pick", key, value },
      enabled: takers.length > 0 && view.action === "choose",
    };
  }

  const lists = new Map<string, { label: string; cells: Cell[] }>();
  for (const { name, list, label, value, isFlag } of counters) {
    if (!list) continue;
    const card = lists.get(list.name) ?? { label: list.label, cells: [] };
    lists.set(list.name, card);
    const cell = cellOf(`list:${list.name}`, Number(name.slice(list.name.length + 1)), label);
    const held = isFlag ? shortAmount(filled[name] ?? {}, "", voice) || "✓" : grouped(value);
    card.cells.push(value === 0 ? cell : { ...cell, filled: true, value: held });
  }
  const shown = Array.from(lists.entries()).filter(([, { label }]) => label !== "");
  const keys = new Set(shown.map(([name]) => `list:${name}`));
  const cards = shown.map(([, { label, cells }]) => cardOf(label, cells));
  for (const [, { key, label, values, isDial, open }] of pickers) {
    if (isDial || keys.has(key) || open.length === 0) continue;
    keys.add(key);
    cards.push(
      cardOf(
        label,
        values.map((each) => cellOf(key, each.value, each.label)),
      ),
    );
  }
  return cards;
}

export function dialsOf(offers: readonly Offer[]): Dial[] {
  const dials: Dial[] = [];
  for (const { pickers } of offers)
    for (const { key, label, isDial, open, value, values } of pickers) {
      if (!isDial || value === undefined) continue;
      const text = values.find((each) => each.value === value)?.label ?? grouped(value);
      dials.push({ key, label, text, values: open, index: open.indexOf(value) });
    }
  return dials;
}
