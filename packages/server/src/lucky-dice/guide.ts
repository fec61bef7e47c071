import { type Game, type PayLine, type Words, wordsOf } from "@dice/core/runtime";
import type { Guide, ResourceNames, Standing, Worded } from "../route";
import { mapWorded, worded } from "./worded";

/** The resources that a player's standing names. */
export function resourcesIn({ balances, stakes, round, lastRoll, choice, table }: Standing): string[] {
  const options = (choice?.options ?? []).flatMap((option) => [option, ...(option.picks ?? [])]);
  const moves = Object.values(choice?.words ?? {})[0]?.choices.flatMap((each) => each.moves ?? []) ?? [];
  const costs = [lastRoll, ...stakes, ...options, ...moves].flatMap((priced) => priced?.cost?.resource ?? []);
  const amounts = [balances, round?.won, ...moves.map(({ pays }) => pays), table?.lineup?.prize];
  for (const { paid } of table?.match?.seats ?? []) amounts.push(paid);
  return Array.from(new Set(costs.concat(amounts.flatMap((each) => Object.keys(each ?? {})))));
}

export function namesOf(words: Words, resource: string): ResourceNames {
  const many = words.name("resource", resource);
  return { resource, one: words.label("resource", `${resource}=1`) ?? many, many };
}

/** Makes the function that tells a player of the config that they play under. Each config's pay table is worded once. */
export function guideMaker(languages: readonly string[]): (game: Game, resources: readonly string[]) => Guide {
  const known = new WeakMap<Game, Worded<readonly PayLine[]>>();
  return (game, resources) => {
    const payTables = known.get(game) ?? worded(game, languages, (words) => words.payTable());
    known.set(game, payTables);
    const { firstSet, start, rollNeeds } = game.program;
    return {
      configHash: game.configHash,
      hasPips: firstSet.faces.every(
        ({ numberValue }) => numberValue === null || (numberValue >= 1 && numberValue <= 6),
      ),
      hasLevels: rollNeeds.level !== undefined,
      throwsFirst: start.throwsRequested,
      words: mapWorded(payTables, (payTable, language) => {
        const words = wordsOf(game, language);
        return { title: words.title, payTable, resources: resources.map((resource) => namesOf(words, resource)) };
      }),
    };
  };
}
