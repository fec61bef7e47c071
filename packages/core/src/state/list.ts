import type { LastingOf } from "../model/lasting";
import type { StateKindOf, TimedKind } from "../model/state-kind";
import { albums, lastingAlbums } from "./albums";
import { cooldowns } from "./cooldowns";
import { counters, lastingCounters } from "./counters";
import { timedCooldowns } from "./paced-cooldowns";
import { lastingPerStakeCounters, perStakeCounters } from "./per-stake";
import { seats } from "./seats";
import { lastingStocks, stocks } from "./stocks";

/** In the order in which they act after a step. The turn passes last. */
export const STATE_KINDS: readonly StateKindOf[] = [counters, perStakeCounters, cooldowns, stocks, albums, seats];

// The lists below stand apart so that clients, which never ask for them, do not bundle them.

export const TIMED_KINDS: readonly TimedKind[] = [timedCooldowns];

/** The kinds that a new config can cut. */
export const LASTING_KINDS: readonly LastingOf[] = [
  lastingCounters,
  lastingPerStakeCounters,
  lastingAlbums,
  lastingStocks,
];
