import type { SessionOptions } from "@dice/analysis";
import type { Command } from "commander";
import { wholeNumber } from "../frame";

export interface TermOptions {
  readonly balance?: number;
  readonly rounds?: number;
  readonly until?: readonly string[];
  readonly players?: number;
  readonly seed?: string;
}

/** Adds the options that say how a session begins and ends. */
export function withTerms(command: Command): Command {
  return command
    .option("--balance <n>", "what the player starts with (default: money never runs out)", wholeNumber(0))
    .option("--rounds <n>", "the most rounds (default: there is no last one)", wholeNumber(0))
    .option(
      "--until <condition>",
      "the goal, on counters, stocks, collections, balance or total_<resource>; if repeated, all must hold",
      (condition: string, others: readonly string[] = []) => [...others, condition],
    )
    .option("--players <n>", "simulate this many, even where the exact job would fit", wholeNumber(2))
    .option("--seed <seed>", 'for a simulation (default: "session")');
}

export function termsOf({
  balance,
  rounds,
  until,
  players,
  seed,
}: TermOptions): Pick<SessionOptions, keyof TermOptions> {
  return { balance, rounds, until: until?.length === 1 ? until[0] : until, players, seed };
}
