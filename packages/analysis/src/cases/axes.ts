import type { Game, RollRequest } from "@dice/core/runtime";
import { aliasOf } from "@dice/formula/host";
import { formatNumber } from "../basics/format";
import { addedTypes } from "../graph/added-types";
import { USUAL_STAKES } from "../solve/stakes";
import { around, type Band, bandsOf, sorted, spread } from "./bands";
import { mayRound } from "./rounding";
import { type Uses, usesOf } from "./uses";

/**
 * How closely to look. `"few"` is for people to read: up to 12 values of a level or an input. `"all"` has every band, and
 * every level where they all differ. `"probes"` adds far values that no host may ever send, to look for failures.
 */
export const DETAILS = ["few", "all", "probes"] as const;

export type Detail = (typeof DETAILS)[number];

/** One value of one thing that a request, or the pace of play, can vary. */
export interface Setting {
  /** Empty for what goes without saying. */
  readonly label: string;
  readonly request?: RollRequest;
  readonly secondsPerRoll?: number;
  /** The config does not say that a host sends it. */
  readonly guessed?: boolean;
  /** The least that has it. Default: `"few"`. */
  readonly detail?: Detail;
  /** It is not mixed with other changes from the plainest request. */
  readonly isAlone?: boolean;
  /** It needs more detail only because there are so many. */
  readonly isCut?: boolean;
  readonly isStake?: boolean;
}

export interface Axis {
  /** In the plural, for a sentence. */
  readonly name: string;
  /** The plainest first, and then the most telling. */
  readonly settings: readonly Setting[];
  /** The variable, if a value that is not among these may play unlike them all. */
  readonly open?: string;
}

export interface Terms {
  readonly request: RollRequest;
  readonly secondsPerRoll: number | undefined;
  readonly maxLevel: number;
  /** What is given comes first, and does not rule out other values. */
  readonly widens: boolean;
}

const FEW = 12;

/** Where any multiplier is taken, this one stands for those so high that rounding takes next to nothing. */
export const FINEST_STAKE = 10_000;

/** Stands for every source that no `sourceFilter` names. */
const OTHER_SOURCE = "any_other_source";

/** The faster of two paces has this many rounds in the longest cooldown. */
const ROUNDS_IN_COOLDOWN = 10;

/** Whether an extension may read any part of the request. */
export function requestReaders(game: Game): string[] {
  return addedTypes(game).flatMap(({ type, reads }) => ((reads?.includes("request") ?? true) ? type : []));
}

function candidatesOf(games: readonly Game[]): Game["config"]["luckyCandidates"] {
  return games.flatMap(({ config }) => config.luckyCandidates.filter(({ enabled }) => enabled));
}

/** The values of one variable to try. */
interface Values {
  /** The plainest first. Those past the first `FEW` need more detail. */
  readonly telling: readonly number[];
  /** Those at an edge, which people need not read of. */
  readonly edges?: readonly number[];
  /** Those that are tried only with the rest of the request at its plainest. */
  readonly fillers?: readonly number[];
  readonly probes: readonly number[];
}

type Graded = { readonly value: number } & Pick<Setting, "detail" | "isAlone" | "isCut">;

/** Each value once, with the least detail that has it. */
function graded({ telling, edges = [], fillers = [], probes }: Values): Graded[] {
  const found = new Map<number, Graded>();
  function add(value: number, grade: Omit<Graded, "value">): void {
    if (!found.has(value)) found.set(value, { value, ...grade });
  }
  for (const value of telling) add(value, found.size < FEW ? { detail: "few" } : { detail: "all", isCut: true });
  for (const value of edges) add(value, { detail: "all" });
  for (const value of fillers) add(value, { detail: "all", isAlone: true });
  for (const value of probes) add(value, { detail: "probes", isAlone: true });
  return Array.from(found.values());
}

/** One value from each band but the plain value's own: a whole one of 1 or more, if it has one. */
function standIns(bands: readonly Band[], plain: number, least: number): number[] {
  return bands.flatMap(({ values }) =>
    values.includes(plain)
      ? []
      : (values.find((value) => value >= least && Number.isInteger(value)) ?? values.at(-1) ?? []),
  );
}

function diceSetAxis(games: readonly Game[], { request }: Terms): Axis {
  const ids = new Set(games.flatMap(({ program }) => Array.from(program.startSets.keys())));
  const firsts = new Set(games.map(({ program }) => program.firstSet.diceSetId));
  const [first] = firsts;
  const named = (diceSetId: string): Setting => ({ label: `dice set ${diceSetId}`, request: { diceSetId } });
  const usual = firsts.size > 1 ? "the first dice set" : ids.size > 1 ? `dice set ${first}` : "";
  const given = request.diceSetId ?? undefined;
  // A set that has only been renamed is still the only one.
  const hasChoice = games.some(({ program }) => program.startSets.size > 1);
  const others = Array.from(hasChoice ? ids : []).filter(
    (id) => id !== (given ?? (firsts.size > 1 ? undefined : first)),
  );
  const plain = given === undefined ? { label: hasChoice ? usual : "" } : named(given);
  return { name: "dice sets", settings: [plain, ...others.map(named)] };
}

function spanText([first, last]: Band["spans"][number]): string {
  if (!Number.isFinite(last)) return `${first} and up`;
  return first === last ? `${first}` : `${first}–${last}`;
}

function levelAxis(games: readonly Game[], { request, maxLevel, widens }: Terms): Axis {
  const given = request.playerLevel ?? undefined;
  const at = (playerLevel: number): Setting => ({ label: `level ${playerLevel}`, request: { playerLevel } });
  if (!games.some(({ program }) => program.rollNeeds.level) || (given !== undefined && !widens))
    return { name: "levels", settings: [given === undefined ? { label: "" } : at(given)] };
  const uses = usesOf(games, "player_level");
  const locks = sorted(candidatesOf(games).map(({ minLevel }) => minLevel));
  uses.steps.set("", { edges: locks, valueAt: (level) => locks.findLastIndex((lock) => lock <= level) });
  const plain = given ?? 1;
  const { bands, isWhole } = bandsOf(uses, { least: 0, most: Number.POSITIVE_INFINITY, searched: maxLevel }, [
    plain,
    1,
  ]);
  const isLevel = (level: number): boolean => level >= 0;
  const starts = standIns(bands, plain, 1);
  const hints = around(uses.hints).filter(isLevel);
  const levels = Array.from({ length: maxLevel + 1 }, (_, level) => level);
  const samples = uses.isSmooth ? [maxLevel, Math.ceil(maxLevel / 10), Math.ceil(maxLevel / 2), ...hints] : [];
  const isMissed = bands.some(({ values, fails }) => fails && values.at(-1) === 0);
  const values = graded({
    telling: [plain, ...spread(sorted([...starts, ...samples]).filter((level) => level > 0 || !isMissed))],
    edges: isWhole && !isMissed ? [] : [0],
    fillers: uses.isSmooth ? spread(levels) : [],
    probes: isWhole ? [] : [...around(uses.literals).filter(isLevel), ...levels],
  });
  const spans = new Map(bands.flatMap(({ values, spans }) => values.map((value) => [value, spans] as const)));
  const named = new Set(isWhole ? [...locks, ...starts] : locks);
  const settings = values.map(({ value, ...grade }): Setting => {
    const text = (isWhole && spans.get(value)?.map(spanText).join(", ")) || String(value);
    const label = `${/^[\d.]+$/.test(text) ? "level" : "levels"} ${text}`;
    return { ...at(value), label, ...grade, guessed: value > maxLevel && value !== plain && !named.has(value) };
  });
  return { name: "levels", settings, open: isWhole ? undefined : "player_level" };
}

function multiplierAxis(games: readonly Game[], { request }: Terms): Axis {
  const given = request.multiplier ?? undefined;
  const lists = games.map(({ program }) => program.multipliers);
  const lowest = sorted(games.map(({ program }) => program.layout.lowestStake));
  const plain = given ?? lowest[0] ?? 1;
  const listed = sorted(lists.flatMap((list) => list ?? []));
  const isListed = lists.every((list) => list !== undefined);
  const uses = usesOf(games, "request_multiplier");
  const { bands, isWhole } = bandsOf(uses, { least: 1, most: Number.MAX_SAFE_INTEGER, searched: 100 }, [
    plain,
    ...listed,
  ]);
  const isScale = isWhole && !games.some((game) => mayRound(game) || requestReaders(game).length > 0);
  const isTaken = (value: number): boolean =>
    Number.isSafeInteger(value) && value >= 1 && (!isListed || listed.includes(value));
  const taken = bands.map((band) => ({ ...band, values: band.values.filter(isTaken) }));
  const values = graded({
    telling: [
      plain,
      ...standIns(taken, plain, 1),
      ...(isScale ? [] : [...listed, ...USUAL_STAKES, ...around(uses.hints)].filter(isTaken)),
      ...listed.filter((value) => lists.some((list) => list?.includes(value) === false)),
    ],
    fillers: isWhole && !isScale && !isListed ? [FINEST_STAKE] : [],
    probes: isWhole ? [] : [3, 100, ...around(uses.literals)].filter(isTaken),
  });
  const settings = values.map(({ value, ...grade }, index): Setting => {
    if (index > 0 || given !== undefined)
      return {
        label: `multiplier ${value}`,
        request: { multiplier: value },
        ...grade,
        guessed: index > 0 && !listed.includes(value),
      };
    return { label: lowest.length > 1 ? "the lowest multiplier" : "" };
  });
  return {
    name: "multipliers",
    settings: settings.map((setting) => ({ ...setting, isStake: true })),
    open: isWhole || isListed ? undefined : "request_multiplier",
  };
}

function sourceAxis(games: readonly Game[], { request }: Terms): Axis {
  const filters = candidatesOf(games).flatMap(({ sourceFilter }) => (sourceFilter.length > 0 ? [sourceFilter] : []));
  const given = request.triggerSource ?? undefined;
  const isRead = games.some((game) => requestReaders(game).length > 0);
  const sources = new Map<string, string>();
  for (const source of new Set([
    given ?? "normal_roll",
    "normal_roll",
    ...filters.flat(),
    ...(filters.length > 0 ? [OTHER_SOURCE] : []),
  ])) {
    const key = isRead ? source : filters.map((filter) => Number(filter.includes(source))).join("");
    if (!sources.has(key)) sources.set(key, source);
  }
  const settings = Array.from(sources.values(), (triggerSource): Setting => {
    if (triggerSource === "normal_roll") return { label: given === triggerSource ? `source ${given}` : "" };
    const guessed = triggerSource === OTHER_SOURCE;
    return { label: guessed ? "any other source" : `source ${triggerSource}`, request: { triggerSource }, guessed };
  });
  return { name: "trigger sources", settings };
}

function tutorialAxis(games: readonly Game[], { request }: Terms): Axis {
  const isRead =
    candidatesOf(games).some(({ tutorial }) => tutorial !== "allow") ||
    games.some(
      (game) =>
        requestReaders(game).length > 0 ||
        game.config.targets.some(({ modes }) => modes.some(({ kind }) => kind === "tutorial")),
    );
  const both: Setting[] = [{ label: "" }, { label: "the tutorial", request: { isTutorial: true } }];
  return { name: "the tutorial", settings: (request.isTutorial ? both.reverse() : both).slice(0, isRead ? 2 : 1) };
}

function inputValues(uses: Uses, plain: number, defaults: readonly number[]): [Graded[], boolean] {
  const domain = { least: Number.NEGATIVE_INFINITY, most: Number.POSITIVE_INFINITY, searched: 100, isReal: true };
  const { bands, isWhole } = bandsOf(uses, domain, [plain]);
  // That a table has no row below 0 goes without saying.
  const starts = standIns(
    bands.filter(({ values, fails }) => !fails || values.some((value) => value >= 0)),
    plain,
    0,
  );
  const isUsual = (value: number): boolean => value >= 0 && Number.isInteger(value);
  const samples = uses.isSmooth ? [0, 1, plain + 1, ...around(uses.hints).filter(isUsual)] : [];
  const values = graded({
    telling: [plain, ...defaults, ...spread(sorted([...starts.filter(isUsual), ...samples]))],
    edges: [...starts.filter((value) => value >= 0), ...(uses.isSmooth ? [2] : [])],
    probes: [...starts, ...(isWhole ? [] : [10, 100, ...around(uses.literals).filter((value) => value >= 0)])],
  });
  return [values, isWhole];
}

function inputAxis(games: readonly Game[], { request, widens }: Terms, name: string): Axis {
  const at = (value: number): Setting => ({ label: `${name} = ${value}`, request: { inputs: { [name]: value } } });
  const given = request.inputs && Object.hasOwn(request.inputs, name) ? (request.inputs[name] ?? undefined) : undefined;
  const declared = games.flatMap(({ program }) => program.inputs.get(name) ?? []);
  if (given !== undefined && (!widens || declared.length === 0)) return { name, settings: [at(given)] };
  const defaults = sorted(declared.flatMap(({ fallback }) => fallback ?? []));
  const isLeftOut = given === undefined && declared.every(({ fallback }) => fallback !== undefined);
  const variable = `input_${aliasOf(name)}`;
  const [values, isWhole] = inputValues(usesOf(games, variable), given ?? defaults[0] ?? 1, defaults);
  const settings: Setting[] = values.map(({ value, ...grade }) => ({
    ...at(value),
    ...grade,
    guessed: value !== given && !defaults.includes(value),
  }));
  // Where two configs have different defaults, to leave it out is a case of its own.
  if (isLeftOut) settings.splice(0, defaults.length > 1 ? 0 : 1, { label: "" });
  return { name: `values of ${name}`, settings, open: isWhole ? undefined : variable };
}

/** Where a cooldown is in seconds: a pace at which each ends between two rounds, and one at which the longest does not. */
function paceAxis(games: readonly Game[], { secondsPerRoll: given }: Terms): Axis {
  const at = (secondsPerRoll: number): Setting => ({
    label: `a round every ${formatNumber(secondsPerRoll)} s`,
    secondsPerRoll,
  });
  if (given !== undefined) return { name: "paces", settings: [at(given)] };
  const longest = sorted(candidatesOf(games).flatMap(({ cooldownRule }) => cooldownRule?.seconds ?? [])).at(-1);
  if (longest === undefined) return { name: "paces", settings: [{ label: "" }] };
  const paces = new Set([longest, longest / ROUNDS_IN_COOLDOWN].map((seconds) => Math.max(1, Math.ceil(seconds))));
  return { name: "paces", settings: Array.from(paces, at) };
}

/** Each thing that a host can vary, with the values that these configs tell apart. */
export function axesOf(games: readonly Game[], terms: Terms): Axis[] {
  const { request, widens } = terms;
  const pinned = (axis: Axis, given: unknown): Axis =>
    widens || given === undefined || given === null ? axis : { name: axis.name, settings: axis.settings.slice(0, 1) };
  const inputs = new Set([
    ...games.flatMap(({ program }) => Array.from(program.inputs.keys())),
    ...Object.keys(request.inputs ?? {}),
  ]);
  return [
    pinned(diceSetAxis(games, terms), request.diceSetId),
    levelAxis(games, terms),
    pinned(multiplierAxis(games, terms), request.multiplier),
    pinned(sourceAxis(games, terms), request.triggerSource),
    ...Array.from(inputs, (name) => inputAxis(games, terms, name)),
    pinned(tutorialAxis(games, terms), request.isTutorial),
    paceAxis(games, terms),
  ];
}
