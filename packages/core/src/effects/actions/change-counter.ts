import { type NumberSpec, roundDown } from "@dice/formula/host";
import type { Effect } from "../../model/effects";
import { defineEffect, type EngineSite } from "../../model/extensions";
import { within } from "../../state/counters";

function change(name: string, spec: NumberSpec, field: "value" | "amount", site: EngineSite): Effect {
  const counter = site.counter(name, "name");
  const term = site.number(spec, field);
  return (play) => {
    if (counter === undefined) return;
    const { slots } = play.position;
    const from = field === "amount" ? (slots[counter.slot] ?? 0) : 0;
    slots[counter.slot] = within(counter, from + roundDown(play.read(term)));
  };
}

export const setCounter = defineEffect({
  type: "set_counter",
  reads: [],
  fields: ({ name, number }) => ({ name, value: number }),
  compile: ({ name, value }, site) => change(name, value, "value", site),
});

export const addCounter = defineEffect({
  type: "add_counter",
  reads: [],
  fields: ({ name, number }) => ({ name, amount: number.default(1) }),
  compile: ({ name, amount }, site) => change(name, amount, "amount", site),
});
