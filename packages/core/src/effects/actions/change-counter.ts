import { type NumberSpec, roundDown } from "@dice/formula/host";
import type { Effect } from "../../model/effects";
import type { EngineSite } from "../../model/extensions";
import { defineForm, type EffectOf } from "../../model/forms";
import { changeCounter } from "../../state/counters";

function change(name: string, spec: NumberSpec, field: "value" | "amount", site: EngineSite): Effect {
  const counter = site.counter(name, "name");
  const term = site.number(spec, field);
  return (play) => {
    if (counter === undefined) return;
    const amount = roundDown(play.read(term));
    changeCounter(play.position.slots, counter, amount, field === "amount");
    play.witness?.changed?.(counter, amount, field === "amount");
  };
}

export const setCounterForm = /* @__PURE__ */ defineForm({
  fields: ({ name, number }) => ({ name, value: number }),
});

export const setCounter: EffectOf<typeof setCounterForm> = {
  type: "set_counter",
  reads: [],
  compile: ({ name, value }, site) => change(name, value, "value", site),
};

export const addCounterForm = /* @__PURE__ */ defineForm({
  fields: ({ name, number }) => ({ name, amount: number.default(1) }),
});

export const addCounter: EffectOf<typeof addCounterForm> = {
  type: "add_counter",
  reads: [],
  compile: ({ name, amount }, site) => change(name, amount, "amount", site),
};
