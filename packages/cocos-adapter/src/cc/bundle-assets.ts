import { type Asset, type AssetManager, assetManager, Node, Prefab } from "cc";
import type { Log } from "../core/log";
import { AssetResolver, type AssetSource, type AssetType } from "../ui/asset-resolver";
import type { ThemeProvider } from "../ui/theme-provider";
import { roundedFrame } from "./frames";

export type CocosAssets = AssetResolver<Asset>;

/** The name of the bundle that `framework/ui/default` is. */
const DEFAULT_BUNDLE = "framework-default";

function promised<Value>(start: (done: (error: Error | null, value: Value) => void) => void): Promise<Value> {
  return new Promise((resolve, reject) => start((error, value) => (error ? reject(error) : resolve(value))));
}

/** Loads from one asset bundle, which is opened on first use, and again after a failure. Paths have no extension. */
function bundleSource(name: string): AssetSource<Asset> {
  let opened: Promise<AssetManager.Bundle> | undefined;
  return (path, type) => {
    opened ??= promised<AssetManager.Bundle>((done) => assetManager.loadBundle(name, done)).catch((error: unknown) => {
      opened = undefined;
      throw error;
    });
    return opened.then((bundle) => {
      // An image's frame and texture are assets under it; an atlas's frames are at their own paths.
      const found = [path, `${path}/spriteFrame`, `${path}/texture`].find((at) => bundle.getInfoWithPath(at, type));
      if (found) return promised<Asset>((done) => bundle.load(found, type, done));
      if (!bundle.getInfoWithPath(path)) return null;
      throw new TypeError("It is of another type. An image's Type must be sprite-frame, in the Inspector.");
    });
  };
}

/** A magenta square for an image, an empty node for a prefab, and an empty asset for anything else. */
function placeholder<Kind extends Asset>(type: AssetType<Kind>): Kind {
  const magenta = roundedFrame(0, 0);
  if (magenta instanceof type) return magenta;
  if (magenta.texture instanceof type) return magenta.texture;
  const asset = new type();
  if (asset instanceof Prefab) asset.data = new Node("placeholder");
  return asset;
}

/** A resolver on the framework's default bundle and, if the game names one, its bundle of overrides. */
export function createCocosAssets(theme: ThemeProvider, log: Log, overrideBundle?: string): CocosAssets {
  return new AssetResolver<Asset>({
    overrides: overrideBundle === undefined ? undefined : bundleSource(overrideBundle),
    defaults: bundleSource(DEFAULT_BUNDLE),
    overridePath: (path) => theme.pathOf(path),
    placeholder,
    retain: (asset) => asset.addRef(),
    release: (asset) => asset.decRef(),
    log,
  });
}
