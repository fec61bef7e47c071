import { expect, test, vi } from "vitest";
import { AssetResolver } from "./asset-resolver";

class Image {
  refs = 0;
}
class Sound extends Image {}

function rig(own, defaults, overridePath) {
  const source = (assets) =>
    vi.fn(async (path) => {
      if (assets[path] instanceof Error) throw assets[path];
      return assets[path] ?? null;
    });
  const logs = [];
  const options = {
    overrides: source(own),
    defaults: source(defaults),
    overridePath,
    placeholder: (Type) => new Type(),
    retain: (asset) => asset.refs++,
    release: (asset) => asset.refs--,
    log: ({ message }) => logs.push(message),
  };
  return { ...options, logs, resolver: new AssetResolver(options) };
}

test("the override comes first, then the default, then a placeholder with a warning", async () => {
  const [own, usual] = [new Image(), new Image()];
  const { resolver, logs } = rig({ a: own }, { a: new Image(), b: usual });
  const [a, b, c] = await Promise.all(["a", "b", "c"].map((path) => resolver.load(path, Image)));
  expect([a.from, b.from, c.from]).toEqual(["override", "default", "placeholder"]);
  expect([a.asset === own, b.asset === usual]).toEqual([true, true]);
  expect(logs).toEqual([expect.stringContaining('"c"')]);
});

test("find gives null in silence", async () => {
  const { resolver, logs } = rig({}, {});
  expect([await resolver.find("a", Image), logs]).toEqual([null, []]);
});

test("a broken override falls back with a warning, and a failure is not remembered", async () => {
  const own = { a: new Error("404") };
  const { resolver, logs } = rig(own, { a: new Image() });
  const fallback = await resolver.load("a", Image);
  expect([fallback.from, logs]).toEqual(["default", ['The override asset "a" did not load.']]);
  fallback.release();
  own.a = new Image();
  expect((await resolver.load("a", Image)).from).toBe("override");
});

test("users share a load, and the asset is held until the last lets go", async () => {
  const image = new Image();
  const { resolver, overrides } = rig({ a: image }, {});
  const hasty = resolver.load("a", Image).then((handle) => [handle.release(), handle.release()]);
  const [second] = await Promise.all([resolver.load("a", Image), hasty]);
  const third = await resolver.load("a", Image);
  second.release();
  expect([overrides.mock.calls.length, image.refs]).toEqual([1, 1]);
  third.release();
  expect(image.refs).toBe(0);
  await resolver.load("a", Image);
  third.release();
  expect([overrides.mock.calls.length, image.refs]).toEqual([2, 1]);
});

test("there is one placeholder for each type, and it is never released", async () => {
  const image = new Image();
  const { resolver } = rig({ a: image }, {});
  const [one, two] = [await resolver.load("a", Sound), await resolver.load("b", Sound)];
  one.release();
  two.release();
  expect([one.asset === two.asset, one.asset instanceof Sound, one.asset.refs, image.refs]).toEqual([true, true, 1, 0]);
});

test("a theme's path moves only the override, and one that leads nowhere is named", async () => {
  let path = "atlas/a";
  const { resolver, logs } = rig({ "atlas/a": new Image() }, { a: new Image() }, () => path);
  expect((await resolver.load("a", Image)).from).toBe("override");
  path = "atlas/typo";
  expect((await resolver.load("a", Image)).from).toBe("default");
  expect(logs).toEqual([expect.stringContaining("atlas/typo")]);
});
