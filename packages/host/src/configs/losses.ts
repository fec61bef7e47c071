import { type CounterConfig, type Failure, type Game, stakesOf } from "@dice/core/runtime";
import { showValue } from "@dice/formula/runtime";
import type { StoredNames } from "../model/moves";

interface Named {
  readonly game: Game;
  readonly names: StoredNames;
}

/** Something of players' that a new config would cut, under its name in an old one. */
export interface Loss extends Failure {
  readonly name: string;
}

type Judge = (old: Game, oldName: string, game: Game, name: string) => string | undefined;

function counterOf({ config }: Game, name: string): CounterConfig | undefined {
  return config.counters.find((counter) => counter.name === name);
}

const counterCut: Judge = (old, oldName, game, name) => {
  const [before, after] = [counterOf(old, oldName), counterOf(game, name)];
  if (!before || !after) return undefined;
  if (after.max < before.max || after.min > before.min)
    return `goes from ${before.min}…${before.max} to ${after.min}…${after.max}`;
  if (!before.perStake) return undefined;
  const stakes = stakesOf(old) ?? [];
  if (!after.perStake) return stakes.length > 1 ? "is no longer kept for each stake" : undefined;
  const lost = stakes.find((stake) => !stakesOf(game)?.includes(stake));
  return lost === undefined ? undefined : `loses its value for the multiplier ${lost}`;
};

const setCut: Judge = (old, oldName, game, name) => {
  const [before, after] = [old.program.diceSets.get(oldName), game.program.diceSets.get(name)];
  if (!before || !after) return undefined;
  if (before.albumAt >= 0 && after.albumAt < 0) return "no longer collects";
  if (before.stockAt < 0 || before.refill === "round") return undefined;
  if (after.stockAt < 0 || after.refill === "round") return "no longer keeps its stock";
  const face = before.faces.find(({ key, stock }) => (after.byKey.get(key)?.stock ?? 0) < stock);
  return face && `has fewer of ${showValue(face.key)} in stock`;
};

const SPACES = [
  { space: "counters", noun: "counter", path: "counters", judge: counterCut },
  { space: "sets", noun: "dice set", path: "diceSets", judge: setCut },
] as const;

/** What players would lose in going from one config to the next. */
export function lossesBetween(old: Named, next: Named): Loss[] {
  return SPACES.flatMap(({ space, noun, path, judge }) => {
    const heirs = new Map(Object.entries(next.names[space]).map(([name, storedName]) => [storedName, name]));
    return Object.entries(old.names[space]).flatMap(([name, storedName]) => {
      const heir = heirs.get(storedName);
      const cut = heir === undefined ? "is no longer kept" : judge(old.game, name, next.game, heir);
      if (cut === undefined) return [];
      const cure = heir === undefined ? 'in "renames" if it has a new name, or in "drops"' : 'in "drops"';
      const what = `The ${noun} ${showValue(name)} of the config ${old.game.configHash.slice(0, 12)} ${cut}`;
      return {
        name,
        code: "loses-state",
        path,
        message: `${what}, so players would lose progress. Name it ${cure} if that is meant.`,
      };
    });
  });
}
