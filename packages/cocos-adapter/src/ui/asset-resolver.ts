import type { Log } from "../core/log";

/** An asset's class. */
export type AssetType<Asset> = new () => Asset;

/** Loads from one place. Resolves to null if the asset is not there, and rejects if it is there and does not load. */
export type AssetSource<Base> = (path: string, type: AssetType<Base>) => Promise<Base | null>;

/** What a resolver takes from its engine. `Base` is the class of all assets. */
export interface AssetResolverOptions<Base> {
  /** The game's own assets, if it has any. */
  readonly overrides?: AssetSource<Base>;
  readonly defaults: AssetSource<Base>;
  /** Where among the overrides a logical path is. Default: at that path. */
  overridePath?(logicalPath: string): string;
  /** Makes what stands in for a missing asset. It is made once for each type, and retained for good. */
  placeholder<Asset extends Base>(type: AssetType<Asset>): Asset;
  /** Called when an asset gets its first user, and `release` when it loses its last. */
  retain(asset: Base): void;
  release(asset: Base): void;
  readonly log: Log;
}

/** One user's hold on an asset. */
export interface AssetHandle<Asset> {
  readonly asset: Asset;
  readonly from: "override" | "default" | "placeholder";
  /** Calling it again does nothing. */
  release(): void;
}

type Found<Base> = Omit<AssetHandle<Base>, "release"> | null;

interface SharedLoad<Base> {
  users: number;
  readonly found: Promise<Found<Base>>;
}

/** Finds an asset by its logical path: the game's override, else the framework's default. Nothing here rejects. */
export class AssetResolver<Base> {
  private readonly options: AssetResolverOptions<Base>;
  private readonly loads = new Map<AssetType<Base>, Map<string, SharedLoad<Base>>>();
  private readonly placeholders = new Map<AssetType<Base>, Base>();

  constructor(options: AssetResolverOptions<Base>) {
    this.options = options;
  }

  /** For an asset that should exist: if it does not, this warns and gives a placeholder. */
  load<Asset extends Base>(path: string, type: AssetType<Asset>): Promise<AssetHandle<Asset>> {
    return this.find(path, type).then((handle) => {
      if (handle) return handle;
      this.options.log({ code: "ui", message: `No asset of that type is at "${path}"; a placeholder stands in.` });
      return { asset: this.placeholder(type), from: "placeholder", release() {} };
    });
  }

  /** For an asset that may well not exist: null if it does not. Users of one path share one load. */
  find<Asset extends Base>(path: string, type: AssetType<Asset>): Promise<AssetHandle<Asset> | null> {
    const overridePath = this.options.overridePath?.(path) ?? path;
    const key = `${path}\n${overridePath}`;
    const loads = this.loads.get(type) ?? new Map<string, SharedLoad<Base>>();
    const load = loads.get(key) ?? { users: 0, found: this.search(path, overridePath, type) };
    this.loads.set(type, loads.set(key, load));
    load.users++;
    return load.found.then((found) => {
      let held = true;
      const release = () => {
        if (held && --load.users === 0) {
          loads.delete(key);
          if (found) this.options.release(found.asset);
        }
        held = false;
      };
      if (found?.asset instanceof type) return { asset: found.asset, from: found.from, release };
      release();
      return null;
    });
  }

  private search(path: string, overridePath: string, type: AssetType<Base>): Promise<Found<Base>> {
    const { overrides, defaults, log } = this.options;
    const ask = (from: "override" | "default", at: string, source?: AssetSource<Base>) =>
      Promise.resolve()
        .then(() => source?.(at, type))
        .then((asset): Found<Base> => {
          if (!asset && at !== path) log({ code: "ui", message: `The theme names "${at}", which is no override.` });
          if (!asset) return null;
          this.options.retain(asset);
          return { asset, from };
        })
        .catch((cause: unknown) => {
          log({ code: "ui", message: `The ${from} asset "${at}" did not load.`, cause });
          return null;
        });
    return ask("override", overridePath, overrides).then((found) => found ?? ask("default", path, defaults));
  }

  private placeholder<Asset extends Base>(type: AssetType<Asset>): Asset {
    const known = this.placeholders.get(type);
    if (known instanceof type) return known;
    const made = this.options.placeholder(type);
    this.options.retain(made);
    this.placeholders.set(type, made);
    return made;
  }
}
