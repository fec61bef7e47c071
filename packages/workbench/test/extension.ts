import { exampleConfig } from "./games";

/** A module with one matcher, and the specification's game with that in place of two clovers: Lucky Dice 1 in 6. */
export const DOUBLES = `export default { matchers: [{ type: "Doubles", reads: ["counts"], compile: () => ({ facts }) => facts.faces[0].key === facts.faces[1].key }] };`;

export const WITH_DOUBLES = JSON.stringify(
  exampleConfig("lucky-dice.json", (config) => Object.assign(config.rules[0], { matcher: { matcherType: "Doubles" } })),
);
