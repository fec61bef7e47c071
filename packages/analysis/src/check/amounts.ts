import { type Program, registryOf } from "@dice/core/engine";

const AMOUNT = /^(cost|defaultReward|targets\[\d+\]\.modes\[\d+\]\.payout)\b/;
const ACTION = /^rules\[\d+\]\.actions\[\d+\]/;

/** Gives a test of whether a place in the config changes only what is paid, and never what happens. */
export function amountTest({ rules, registry }: Program): (path: string) => boolean {
  // An extension that takes one of these names may do anything.
  const builtIn = registryOf({}).actions;
  const types = ["grant_reward", "add_multiplier"].filter((type) => registry.actions.get(type) === builtIn.get(type));
  const paying = new Set(
    rules.flatMap(({ actions }) =>
      actions.filter(({ actionType }) => types.includes(actionType)).map(({ path }) => path),
    ),
  );
  return (path) => AMOUNT.test(path) || paying.has(ACTION.exec(path)?.[0] ?? "");
}
