import { AnalysisError, ifItFits } from "../basics/analysis-error";
import { MAX_POSITIONS } from "../basics/limits";
import type { ExploreOptions } from "../graph/explore";
import type { Explorer, Option } from "../graph/explorer";
import { Layers } from "../graph/layers";
import { explorerFor, gainFor, type PlayOptions } from "./play";
import { type Played, playFrom } from "./played";
import { NOISE } from "./solution";

/** A game within this share of the limits is solved position by position, since layers would gain it nothing. */
const SMALL = 1 / 500;

/** Best or worst play from an explorer's position on, in the quicker way that suits the game. Its trial stays where it is. */
export function solveFrom(at: Explorer, options: PlayOptions, limits: ExploreOptions = {}): Played | Layers {
  const { game } = at;
  const listed = (effort: number): Played => {
    const explorer = explorerFor(game, options);
    explorer.takePosition(at);
    return playFrom(explorer, options, { ...limits, effort });
  };
  if (!Layers.suit(at)) return listed(1);
  const small = ifItFits(() => listed(SMALL));
  if (small) return small;
  const layers = new Layers(at, gainFor(game, options), (done) =>
    options.onProgress?.({ done, total: done, unit: "solved" }),
  );
  try {
    layers.worthsAt(at);
    return layers;
  } catch (error) {
    if (!(error instanceof AnalysisError) || layers.positions > MAX_POSITIONS) throw error;
    return listed(1);
  }
}

/** The first of these options that is worth the most, at an explorer's position. */
export function bestByLayers(layers: Layers, at: Explorer, options: readonly Option[]): Option | undefined {
  const worths = layers.worthsAt(at);
  const most = options.reduce((top, { index }) => Math.max(top, worths[index] ?? top), Number.NEGATIVE_INFINITY);
  const scale = worths.reduce((top, worth) => Math.max(top, Math.abs(worth)), 0);
  return options.find(({ index }) => (worths[index] ?? Number.NEGATIVE_INFINITY) >= most - NOISE * scale);
}
