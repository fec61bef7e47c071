import type { Guarantee, Study } from "@dice/analysis";
import type { Game } from "@dice/core";
import { anyOf, type Voice } from "../text/voice";

/** Something that is sure to come within a number of rounds. */
export interface Assurance extends Guarantee {
  readonly name: string;
  /** As `Study.wait` takes them. Any one of them counts. */
  readonly keys: readonly string[];
}

/** Each rule, result and mode, then the sets of them that a pity counter is likely to promise. */
function subjectsOf({ config, program }: Game, voice: Voice): { name(): string; keys: string[] }[] {
  const subjectOf = (ruleIds: readonly string[], resultKeys: readonly string[]) => ({
    name: () => anyOf(voice, [...ruleIds, ...resultKeys]),
    keys: [...ruleIds.map((key) => `rule:${key}`), ...resultKeys.map((key) => `result:${key}`)],
  });
  const resultKeys = config.luckyCandidates.map(({ resultKey }) => resultKey);
  return [
    ...program.rules.map(({ config: { ruleId } }) => subjectOf([ruleId], [])),
    ...resultKeys.map((key) => subjectOf([], [key])),
    ...config.targets.flatMap(({ modes }) =>
      modes.map(({ modeKey }) => ({ name: () => anyOf(voice, [modeKey]), keys: [`mode:${modeKey}`] })),
    ),
    { ...subjectOf([], resultKeys), name: () => voice.words.titles.lucky },
    ...config.counters.map(({ resetOn }) => subjectOf(resetOn?.ruleIds ?? [], resetOn?.resultKeys ?? [])),
  ];
}

/** What is certain, and yet not in every round. Each is proven over all states and choices, and not read off a counter. */
export function assurancesOf(study: Study, voice: Voice): Assurance[] {
  const subjects = new Map(subjectsOf(study.game, voice).map((subject) => [subject.keys.join(), subject]));
  return Array.from(subjects.values()).flatMap(({ name, keys }) => {
    const { first = null, always = null } = keys.length > 0 ? study.guarantee(keys) : {};
    return first === null || always === 1 ? [] : [{ name: name(), keys, first, always }];
  });
}

export function promisesOf(assurances: readonly Assurance[], { words: { guarantees: say } }: Voice): string[] {
  const sentences = assurances.flatMap(({ name, first, always }) => [
    ...(always === null ? [] : [say.always(name, always)]),
    ...(first === null || first === always ? [] : [say.first(name, first)]),
  ]);
  return Array.from(new Set(sentences));
}
