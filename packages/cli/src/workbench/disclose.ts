import type { PlayOptions } from "@dice/analysis";
import { type Names, readNames } from "@dice/files";
import { type DisclosureFormat, disclosureOf, makeDisclosure } from "@dice/workbench/disclosure";
import { analysing } from "../analysis/options";
import { withProgress } from "../analysis/progress-bar";
import { type Context, counted, type JsonOptions, type OpenGame, plain } from "../frame";

export interface DiscloseOptions extends JsonOptions {
  readonly disclosure?: DisclosureFormat;
  readonly lang?: string;
  readonly names?: readonly string[];
}

const MOST_LISTED = 20;

/** A later file's names go over an earlier one's, language by language. */
async function namesIn(files: readonly string[], { document }: OpenGame): Promise<Names> {
  const names = new Map<string, Record<string, string>>();
  for (const file of files)
    for (const [key, entry] of Object.entries(await readNames(file, document)))
      names.set(key, { ...names.get(key), ...(typeof entry === "string" ? { name: entry } : entry) });
  return Object.fromEntries(names);
}

/** Prints what `dice odds --disclosure` asks for. */
export async function disclose(
  context: Context,
  opened: OpenGame,
  play: PlayOptions,
  options: DiscloseOptions,
): Promise<void> {
  const names = options.names && (await namesIn(options.names, opened));
  const disclosure = await analysing(opened, () =>
    withProgress(context, (onProgress) =>
      disclosureOf(opened.game, { ...play, language: options.lang, names, onProgress }),
    ),
  );
  const { unnamed, language } = disclosure;
  if (names && unnamed.length > 0) {
    const listed = unnamed.slice(0, MOST_LISTED).map(plain).join(", ") + (unnamed.length > MOST_LISTED ? ", …" : "");
    context.warn(`No display name in ${language} for ${counted(unnamed.length, "key")}: ${listed}`);
  }
  if (options.json) context.json(disclosure);
  else context.write(makeDisclosure(disclosure, options.disclosure ?? "md"));
}
