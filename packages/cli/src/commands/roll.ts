import { setImmediate } from "node:timers/promises";
import {
  choicesOf,
  type Failure,
  type Game,
  type GameState,
  initialState,
  type OpenChoice,
  RollError,
  seatsOf,
} from "@dice/core";
import {
  type Locate,
  type LoggedCall,
  logRolls,
  openStateFile,
  type PlayOptions,
  playRolls,
  type RollRecord,
  type StateFile,
  streamFor,
} from "@dice/files";
import { scriptedRandom, secureRandom } from "@dice/random";
import { type Command, Option } from "commander";
import {
  type Context,
  counted,
  type ExtensionOptions,
  INTERRUPTED,
  isInConfig,
  type JsonOptions,
  listOf,
  openGame,
  plain,
  problemLine,
  type RequestOptions,
  requestOf,
  UsageError,
  wholeNumber,
  withBasics,
  withExtensions,
  withRequest,
} from "../frame";
import { escapeControls } from "../frame/text";
import { type Player, scriptedPlayer } from "../roll/answers";
import { narrator, type Telling, waitingLines, withTelling } from "../roll/narrator";
import { terminalPlayer } from "../roll/terminal-player";
import { Totals } from "../roll/totals";

interface Options extends RequestOptions, ExtensionOptions, JsonOptions, Telling {
  readonly rolls: number;
  readonly seed?: string;
  readonly faces?: string[];
  readonly draws?: number[];
  readonly choices?: string[];
  readonly bots?: number[];
  readonly state?: string;
  readonly giveUp?: boolean;
}

/** Bytes gathered for one write. */
const BATCH = 1 << 16;

const HINTS: Readonly<Record<string, string>> = {
  "missing-level": " Give it with --level.",
  "missing-input": " Give it with --input name=value.",
  "round-lost": " Add --give-up to end it.",
};

function failureLine(failure: Failure, locate: Locate): string {
  const message = failure.message + (HINTS[failure.code] ?? "");
  return problemLine({ ...failure, message, ...(isInConfig(failure) && locate(failure.path)) });
}

/**
 * Writes calls as fast as the reader takes them, and gives the last. The state is saved before the first is shown, so
 * that an unwritable file is found at once; before the player is asked anything; and again however the run ends.
 */
async function stream<Call extends Pick<RollRecord, "state" | "choice">>(
  records: Iterable<Call>,
  show: (record: Call) => string,
  stateFile: StateFile | undefined,
  player: Player,
  context: Context,
): Promise<Call | undefined> {
  let last: Call | undefined;
  // Each call is encoded as it comes: a long string, of which any part may be wide, takes several times as long.
  let [batch, size] = [Buffer.allocUnsafe(2 * BATCH), 0];
  let started = false;
  const save = (): void => last && stateFile?.save(last.state);
  function add(text: string): void {
    if (size + 3 * text.length > batch.length) batch = Buffer.concat([batch], batch.length + Buffer.byteLength(text));
    size += batch.write(text, size);
  }
  async function flush(): Promise<void> {
    const bytes = batch.subarray(0, size);
    [batch, size] = [Buffer.allocUnsafe(2 * BATCH), 0];
    await context.write(bytes);
  }
  const stopListening =
    stateFile &&
    context.onInterrupt(() => {
      context.exitCode = INTERRUPTED;
    });
  try {
    for (const record of records) {
      add(show(record));
      last = record;
      const asks = last.choice && player.isAsked(last.choice);
      if (size < BATCH && !asks) continue;
      if (!started || asks) save();
      started = true;
      await flush();
      if (last.choice && asks) await player.ask(last.choice, last.state);
      // Writes to a file never wait, and a signal is heard only when the event loop turns.
      if (stateFile) await setImmediate();
      if (context.exitCode === INTERRUPTED) break;
    }
  } finally {
    stopListening?.();
    player.leave();
    save();
    await flush();
  }
  return last;
}

/** What a saved round waits for. One that an edit to the config has stranded is an error. */
function savedChoice(game: Game, state: GameState): OpenChoice | null {
  try {
    const choice = choicesOf(game, state);
    if (choice?.options.length !== 0) return choice;
    const message = "No choice is open to the waiting round under this config.";
    throw new RollError({ code: "round-lost", path: "state.round", message });
  } catch (error) {
    if (!(error instanceof RollError)) throw error;
    throw new RollError({ code: error.code, path: error.path, message: error.message + (HINTS[error.code] ?? "") });
  }
}

function waitingNote({ phaseId, options }: OpenChoice, stateFile: string | undefined): string {
  const open = options.map(({ choiceId }) => plain(choiceId)).join(", ");
  const advice =
    stateFile === undefined
      ? "Answer with --choices, or keep the round with --state."
      : `It is kept in ${plain(stateFile)}: go on with --choices, or end it with --give-up.`;
  return `The round is waiting at ${plain(phaseId)} for one of: ${open}. ${advice}`;
}

function warnOfUnused(option: "draws" | "choices", noun: string, left: number, context: Context): void {
  const message = `--${option} has ${counted(left, noun)} left over.`;
  if (left > 0) context.warn(problemLine({ code: `unused-${option}`, path: "", message }, "warning"));
}

/** Who answers: `--choices` or the terminal, and bots in the seats of `--bots`. */
async function playerFor(game: Game, state: GameState, options: Options, context: Context): Promise<Player> {
  const { bots, choices, seed } = options;
  const people = choices
    ? scriptedPlayer(game, choices)
    : terminalPlayer(game, context, !options.json && context.io.stdout.isTTY === true, options);
  if (!bots) return people;
  const request = state.round && !options.giveUp ? state.round.request : requestOf(options);
  const seatCount = request.seats ?? seatsOf(game)?.min ?? 1;
  const missing = bots.find((seat) => seat > seatCount);
  if (missing !== undefined)
    throw new UsageError(`--bots names seat ${missing}, and the game is played with ${counted(seatCount, "seat")}.`);
  const { withBots } = await import("../roll/bots");
  // A stream of their own, so that a seed gives the same dice with bots as without.
  return withBots(people, game, bots, seed === undefined ? secureRandom() : streamFor(`${seed}\0bots`, state));
}

async function run(file: string, options: Options, context: Context): Promise<void> {
  const { giveUp, json } = options;
  if (giveUp && options.state === undefined) throw new UsageError("--give-up needs the --state that has the round.");
  const { game, locate } = await openGame(file, options);
  const stateFile = options.state === undefined ? undefined : openStateFile(options.state, game);
  const state: GameState = stateFile?.state ?? initialState(game);
  const saved = giveUp ? null : savedChoice(game, state);
  const script = options.draws && scriptedRandom(options.draws);
  const player = await playerFor(game, state, options, context);
  const playing: PlayOptions = {
    random: script ?? (options.seed === undefined ? secureRandom() : streamFor(options.seed, state)),
    count: options.rolls,
    state,
    request: requestOf(options),
    faces: options.faces,
    clock: context.io.now ?? Date.now,
    choose: player.answer,
    giveUp,
  };

  const totals = new Totals();
  const tell = narrator(game, options);
  const asText = (record: RollRecord): string => {
    const gap = totals.calls > 0 && !record.trace.answer ? "\n" : "";
    totals.count(record);
    return context.render(gap + tell(record));
  };
  const safe = context.io.stdout.isTTY ? escapeControls : String;
  const asJson = ({ line }: LoggedCall): string => `${safe(line)}\n`;
  if (saved && !json) await context.write(context.render(waitingLines(game, saved, state, options)));
  if (saved && player.isAsked(saved)) await player.ask(saved, state);
  const last = json
    ? await stream(logRolls(game, playing), asJson, stateFile, player, context)
    : await stream(playRolls(game, playing), asText, stateFile, player, context);

  if (totals.calls > 1) context.print("", totals.toString());
  const waiting = last ? last.choice : saved;
  if (last?.error) {
    context.warn(failureLine(last.error, locate));
    context.exitCode = 1;
    return;
  }
  if (waiting) context.warn(waitingNote(waiting, options.state));
  warnOfUnused("draws", "number", script?.remaining() ?? 0, context);
  warnOfUnused("choices", "answer", player.remaining(), context);
}

export default function roll(command: Command, context: Context): void {
  command
    .argument("<game>", "the game's config, as JSON or YAML")
    .option("-n, --rolls <n>", "how many rounds", wholeNumber(1), 1)
    .addOption(new Option("--seed <seed>", "repeatable rolls; with no seed they are secure").conflicts("draws"))
    .option("--faces <keys>", "what a round's first dice show, such as 2,clover", listOf(String))
    .option("--draws <numbers>", "every random draw, in order, such as 5,5,0", listOf(wholeNumber()))
    .option("--choices <answers>", "the player's answers, in order, such as push,keep:0+2,score:box=3", listOf(String))
    .option("--bots <seats>", "the seats that bots play, such as 2,3", listOf(wholeNumber(1)))
    .option("--state <file>", "go on from this player's state, and save it; a new file is a new player")
    .option("--give-up", "end the round that --state has waiting, unpaid, before rolling");
  withBasics(
    withExtensions(withRequest(withTelling(command))),
    "dice roll game.json -n 5 --seed demo",
    "dice roll game.json --faces clover,clover --draws 0 --why",
    "dice roll game.json --state player.json --choices push,bank",
    "dice roll match.yaml --seats 3 --bots 2,3",
    "dice roll game.json -n 1000 --state player.json --json > rolls.jsonl",
  ).action((file: string, options: Options) => run(file, options, context));
}
