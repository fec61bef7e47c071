import type { Answer, Game, GameState, OpenChoice } from "@dice/core";

/** Whoever answers the choices of a run. */
export interface Player {
  /** Whether `ask` must be awaited before each `answer`. */
  isAsked(): boolean;
  ask(choice: OpenChoice, state: GameState): Promise<void>;
  /** Undefined once there are no more. */
  answer(): Answer | undefined;
  /** How many answers were given and never needed. */
  remaining(): number;
  leave(): void;
}

/** An answer as people type it: `bank`, or with the places of dice, `keep:0+2` or `keep 0 2`. */
export function parseAnswer({ config }: Game, text: string): Answer {
  const ids = config.phases.flatMap(({ choices = [] }) => choices.map(({ choiceId }) => choiceId));
  const named = ids.filter((id) => text.startsWith(id) && /^($|[\s:：])/.test(text.slice(id.length)));
  const choiceId = named.sort((a, b) => b.length - a.length)[0] ?? text.split(/[\s:：]/, 1)[0] ?? "";
  const places = text
    .slice(choiceId.length)
    .normalize("NFKC")
    .split(/[\s:+,]+/)
    .filter((word) => word !== "");
  // The engine refuses the whole text as an unknown choice, and suggests one.
  if (!places.every((word) => /^\d{1,9}$/.test(word))) return { choiceId: text };
  return places.length > 0 ? { choiceId, dice: places.map(Number) } : { choiceId };
}

/** Gives these answers in order. */
export function scriptedPlayer(game: Game, texts: readonly string[]): Player {
  const answers = texts.map((text) => parseAnswer(game, text)).reverse();
  return {
    isAsked: () => false,
    ask: async () => {},
    answer: () => answers.pop(),
    remaining: () => answers.length,
    leave() {},
  };
}
