import { showNumber } from "../../compile/templates";
import type { Setting } from "../../model/wording";
import type { Game } from "../game";
import type { Speaker } from "./speaker";

/** A public counter, as a player sees it. */
export interface CounterWords {
  readonly name: string;
  readonly value: number;
  /** What it is called. An entry of a list is called by its index, unless it has a label. */
  readonly label: string;
  /** All that there is to say of it, such as "Pot 350". Empty for a flag that is off, and if its label is. */
  readonly text: string;
  /** It is 0 or 1, for no or yes. */
  readonly isFlag: boolean;
  /** It outlasts a round. */
  readonly lasts: boolean;
  /** Each seat of a match has its own. Outside `SeatWords`, this is that of the seat in turn. */
  readonly isPerSeat: boolean;
  /** The list whose entry it is. One whose label is empty is not for showing. */
  readonly list: { readonly name: string; readonly label: string } | null;
}

/** Those of the counters with these indexes, or of all, that are public. */
export function counterWords(
  { config, program }: Game,
  speaker: Speaker,
  setting: Setting,
  indexes?: readonly number[],
): CounterWords[] {
  const { counters } = program.layout;
  return (indexes ?? counters.map((_, index) => index)).flatMap((index) => {
    const counter = counters[index];
    if (!counter?.isPublic) return [];
    const { name, slot, min, max, scope, othersAt } = counter;
    const value = setting.slots?.[slot] ?? 0;
    const list = config.counters[index]?.list;
    const label =
      list === undefined
        ? speaker.name("counter", name, setting)
        : (speaker.label("counter", name, setting) ?? name.slice(list.length + 1));
    const isFlag = min === 0 && max === 1;
    const saysAll = label === "" || speaker.blanks("counter", name).length > 0;
    const plain = saysAll ? label : !isFlag ? `${label} ${showNumber(value)}` : value > 0 ? label : "";
    return {
      name,
      value,
      label,
      text: speaker.label("counter", `${name}=${value}`, setting) ?? plain,
      isFlag,
      lasts: scope === "player",
      isPerSeat: othersAt >= 0,
      list: list === undefined ? null : { name: list, label: speaker.name("counter", list, setting) },
    };
  });
}
