import { setImmediate } from "node:timers/promises";
import { type Failure, type GameState, initialState } from "@dice/core";
import { type Locate, openStateFile, playRolls, type RollRecord, type StateFile, streamFor } from "@dice/files";
import { scriptedRandom, secureRandom } from "@dice/random";
import { type Command, Option } from "commander";
import {
  type Context,
  counted,
  type ExtensionOptions,
  isInConfig,
  type JsonOptions,
  listOf,
  openGame,
  problemLine,
  type RequestOptions,
  requestOf,
  wholeNumber,
  withBasics,
  withExtensions,
  withRequest,
} from "../frame";
import { escapeControls } from "../frame/text";
import { narrator } from "../roll/narrator";
import { Totals } from "../roll/totals";

interface Options extends RequestOptions, ExtensionOptions, JsonOptions {
  readonly rolls: number;
  readonly seed?: string;
  readonly faces?: string[];
  readonly draws?: number[];
  readonly state?: string;
  readonly why?: boolean;
}

/** Characters gathered for one write. */
const BATCH = 1 << 16;

const INTERRUPTED = 130;

const HINTS: Readonly<Record<string, string>> = {
  "missing-level": " Give it with --level.",
  "missing-input": " Give it with --input name=value.",
};

function failureLine(failure: Failure, locate: Locate): string {
  const message = failure.message + (HINTS[failure.code] ?? "");
  return problemLine({ ...failure, message, ...(isInConfig(failure) && locate(failure.path)) });
}

/**
 * Writes rolls as fast as the reader takes them, and gives the last. The state is saved before the first is shown, so
 * that an unwritable file is found at once, and again however the run ends.
 */
async function stream(
  records: Iterable<RollRecord>,
  show: (record: RollRecord) => string,
  stateFile: StateFile | undefined,
  context: Context,
): Promise<RollRecord | undefined> {
  let last: RollRecord | undefined;
  let batch = "";
  let started = false;
  const save = (): void => last && stateFile?.save(last.state);
  const stopListening =
    stateFile &&
    context.onInterrupt(() => {
      context.exitCode = INTERRUPTED;
    });
  try {
    for (last of records) {
      batch += show(last);
      if (batch.length < BATCH) continue;
      if (!started) save();
      started = true;
      await context.write(batch);
      batch = "";
      // Writes to a file never wait, and a signal is heard only when the event loop turns.
      if (stateFile) await setImmediate();
      if (context.exitCode === INTERRUPTED) break;
    }
  } finally {
    stopListening?.();
    save();
  }
  await context.write(batch);
  return last;
}

async function run(file: string, options: Options, context: Context): Promise<void> {
  const { game, locate } = await openGame(file, options);
  const stateFile = options.state === undefined ? undefined : openStateFile(options.state, game);
  const state: GameState = stateFile?.state ?? initialState(game);
  const script = options.draws && scriptedRandom(options.draws);
  const records = playRolls(game, {
    random: script ?? (options.seed === undefined ? secureRandom() : streamFor(options.seed, state)),
    count: options.rolls,
    state,
    request: requestOf(options),
    faces: options.faces,
    clock: context.io.now ?? Date.now,
  });

  const totals = new Totals();
  const tell = narrator(game, options.why === true);
  const asText = (record: RollRecord): string => {
    const gap = totals.rolls > 0 ? "\n" : "";
    totals.count(record);
    return context.render(gap + tell(record));
  };
  const asJson = (record: RollRecord): string => `${JSON.stringify(record)}\n`;
  const asSafeJson = (record: RollRecord): string => escapeControls(asJson(record));
  const show = options.json ? (context.io.stdout.isTTY ? asSafeJson : asJson) : asText;
  const last = await stream(records, show, stateFile, context);

  if (totals.rolls > 1) context.print("", totals.toString());
  if (last?.error) {
    context.warn(failureLine(last.error, locate));
    context.exitCode = 1;
  } else if (script?.remaining()) {
    const message = `--draws has ${counted(script.remaining(), "number")} left over.`;
    context.warn(problemLine({ code: "unused-draws", path: "", message }, "warning"));
  }
}

export default function roll(command: Command, context: Context): void {
  command
    .argument("<game>", "the game's config, as JSON or YAML")
    .option("-n, --rolls <n>", "how many rolls", wholeNumber(1), 1)
    .addOption(new Option("--seed <seed>", "repeatable rolls; with no seed they are secure").conflicts("draws"))
    .option("--faces <keys>", "what the dice show, such as 2,clover", listOf(String))
    .option("--draws <numbers>", "every random draw, in order, such as 5,5,0", listOf(wholeNumber()))
    .option("--state <file>", "go on from this player's state, and save it; a new file is a new player")
    .option("--why", "also tell why each other rule lost");
  withBasics(
    withExtensions(withRequest(command)),
    "dice roll game.json -n 5 --seed demo",
    "dice roll game.json --faces clover,clover --draws 0 --why",
    "dice roll game.json -n 1000 --state player.json --json > rolls.jsonl",
  ).action((file: string, options: Options) => run(file, options, context));
}
