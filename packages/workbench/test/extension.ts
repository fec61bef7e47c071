import { exampleConfig } from "./games";

/** A module with one matcher, and the specification's game with that in place of two clovers: Lucky Dice 1 in 6. */
export const DOUBLES = `export default { matchers: [{ type: "Doubles", reads: ["counts"], compile: () => (roll) => Object.keys(roll.facts().faceCounts).length === 1 }] };`;

export const WITH_DOUBLES = JSON.stringify(
  exampleConfig("lucky-dice.json", (config) => Object.assign(config.rules[0], { matcher: { matcherType: "Doubles" } })),
);
