import type { Cost, Rewards } from "@dice/core/runtime";
import type { Guide, Standing, Update, Worded } from "@dice/server/route";
import { type Language, type Phrases, phrasesIn } from "./phrases";

/** So much of one resource. */
export interface Amount extends Cost {
  /** What that many are called. */
  readonly label: string;
}

/** The table's phrases and the game's words, in the player's language. */
export interface Voice {
  readonly phrases: Phrases;
  /** This language's, of what the server has worded. */
  of<Words>(worded: Worded<Words> | undefined): Words | undefined;
  each(rewards: Rewards): Amount[];
  /** "1,200 coins · 3 gems" */
  amounts(rewards: Rewards, sign?: string): string;
  cost(cost: Cost): string;
  face(key: string): string;
}

/** "1,200" */
export function grouped(amount: number): string {
  return String(Number.isInteger(amount) ? amount : Number(amount.toFixed(2))).replace(/\B(?=(\d{3})+(\.|$))/g, ",");
}

/** Without the resources of which there are none. */
export function withoutZeros(rewards: Rewards): Rewards {
  const some: Rewards = {};
  for (const [resource, amount] of Object.entries(rewards)) if (amount !== 0) some[resource] = amount;
  return some;
}

export function inLanguage<Words>(worded: Worded<Words> | undefined, language: Language): Words | undefined {
  return worded && (worded[language] ?? Object.values(worded)[0]);
}

/** The guide as an update leaves it. */
export function guideAfter(last: Guide | null, { guide, newResources }: Update): Guide | null {
  if (guide || !last || !newResources) return guide ?? last;
  const words = { ...last.words };
  for (const [language, own] of Object.entries(last.words))
    words[language] = { ...own, resources: own.resources.concat(newResources[language] ?? []) };
  return { ...last, words };
}

export function voiceOf({ lastRoll, round, choice }: Standing, guide: Guide, language: Language): Voice {
  const of: Voice["of"] = (worded) => inLanguage(worded, language);
  const resources = new Map((of(guide.words)?.resources ?? []).map((names) => [names.resource, names]));
  const faces = new Map<string, string>();
  const learn = (keys: readonly string[], labels: readonly string[] = []) => {
    for (let place = 0; place < keys.length; place++) faces.set(keys[place] ?? "", labels[place] ?? "");
  };
  for (const turn of (round?.turns ?? []).concat(lastRoll?.steps ?? [])) learn(turn.faces, of(turn.words)?.faces);
  if (choice) learn(choice.faces, of(choice.words)?.faces);

  const each: Voice["each"] = (rewards) =>
    Object.entries(rewards).map(([resource, amount]) => {
      const names = resources.get(resource);
      return { resource, amount, label: (amount === 1 ? names?.one : names?.many) ?? resource };
    });
  const amounts: Voice["amounts"] = (rewards, sign = "") =>
    each(rewards)
      .map(({ amount, label }) => `${sign}${grouped(amount)} ${label}`)
      .join(" · ");
  const phrases = phrasesIn(language);
  return {
    phrases: guide.throwsFirst ? phrases : { ...phrases, invitation: phrases.invitationToPlay, roll: phrases.play },
    of,
    each,
    amounts,
    cost: ({ resource, amount }) => amounts({ [resource]: amount }),
    face: (key) => faces.get(key) || key,
  };
}
