import type { Game, RollRequest } from "@dice/core/runtime";
import { aliasOf } from "@dice/formula/host";

/** A request to search with. */
export interface Probe {
  readonly request: RollRequest;
  /** It holds a multiplier, an input or a level that we made up, and that the host may never send. */
  readonly guessed: boolean;
}

export interface Probes {
  /** The plainest first. */
  readonly probes: readonly Probe[];
  /** Variables that formulas read and that can take more values than were tried. */
  readonly open: readonly string[];
  /** Some of the requests that differ by level, tutorial and source were left out. */
  readonly isCut: boolean;
  /** The levels at which the game is known to change. */
  readonly keyLevels: readonly (number | undefined)[];
}

const MAX_PROBES = 2000;
const MAX_GUESSES = 40;

function unique<Value>(values: readonly Value[]): Value[] {
  return Array.from(new Set(values));
}

/** The numbers written in the same object as a variable: the thresholds that it is likely to be compared with. */
function numbersBeside(node: unknown, variable: string, found: number[] = []): number[] {
  if (typeof node !== "object" || node === null) return found;
  const parts: unknown[] = Object.values(node);
  if (parts.some((part) => typeof part === "string" && part.includes(variable))) {
    const text = parts.filter((part) => typeof part !== "object").join(" ");
    found.push(...(text.match(/(?<![\w.])\d+(\.\d+)?/g) ?? []).map(Number));
  }
  for (const part of parts) numbersBeside(part, variable, found);
  return found;
}

/** The requests that tell a game's cases apart. `given` adds its values to the ones that are tried. */
export function probesOf({ config, program }: Game, given: RollRequest, maxLevel: number): Probes {
  const read = new Set(
    Array.from(program.usage.variables.keys()).flatMap(({ name, source }) => (source === "request" ? [name] : [])),
  );
  const guesses = (variable: string): number[] =>
    read.has(variable)
      ? unique(
          unique(numbersBeside(config, variable))
            .slice(0, MAX_GUESSES)
            .flatMap((n) => [n, n + 1, n - 1]),
        )
      : [];

  const enabled = config.luckyCandidates.filter((candidate) => candidate.enabled);
  const locks = unique([given.playerLevel ?? 1, 0, ...enabled.map(({ minLevel }) => minLevel)]);
  const formulaLevels = read.has("player_level")
    ? [...guesses("player_level"), maxLevel].filter((level) => level >= 0)
    : [];
  const keyLevels = program.rollNeeds.level
    ? unique([...locks, ...formulaLevels.filter((level) => level <= maxLevel)])
    : [given.playerLevel];
  const otherLevels = read.has("player_level")
    ? [...formulaLevels, ...Array.from({ length: maxLevel }, (_, level) => level)]
    : [];
  const listed = enabled.flatMap(({ sourceFilter }) => sourceFilter);
  const sources = unique(
    [given.triggerSource, ...listed, ...(listed.length > 0 ? ["any_other_source"] : [])].map((source) =>
      source === "normal_roll" ? undefined : source,
    ),
  );
  const required = program.rollNeeds.inputs.filter(({ name }) => given.inputs?.[name] === undefined);
  const inputs = { ...given.inputs, ...Object.fromEntries(required.map(({ name }) => [name, 1])) };
  const base: RollRequest = { ...given, inputs: Object.keys(inputs).length > 0 ? inputs : undefined };

  const probes: Probe[] = [];
  function add(changes: RollRequest, guessed: boolean): void {
    const request = Object.fromEntries(
      Object.entries({ ...base, playerLevel: keyLevels[0], ...changes }).filter(([, value]) => value !== undefined),
    );
    if (probes.length <= MAX_PROBES) probes.push({ request, guessed: guessed || required.length > 0 });
  }
  for (const triggerSource of unique([undefined, ...sources])) {
    for (const isTutorial of [undefined, true])
      for (const playerLevel of keyLevels) add({ playerLevel, isTutorial, triggerSource }, false);
  }
  const isCut = probes.length > MAX_PROBES;
  if (read.has("request_multiplier")) {
    const multipliers = program.multipliers ?? unique([2, 3, 5, 10, 100, ...guesses("request_multiplier")]);
    for (const multiplier of multipliers)
      if (Number.isSafeInteger(multiplier) && multiplier > 1) add({ multiplier }, true);
  }
  for (const { name } of program.inputs.values()) {
    const variable = `input_${aliasOf(name)}`;
    if (read.has(variable))
      for (const value of unique([0, 1, 10, 100, ...guesses(variable)]))
        if (value >= 0) add({ inputs: { ...inputs, [name]: value } }, true);
  }
  for (const playerLevel of unique(otherLevels))
    if (!keyLevels.includes(playerLevel)) add({ playerLevel }, playerLevel > maxLevel);
  return { probes, open: Array.from(read), isCut, keyLevels };
}
