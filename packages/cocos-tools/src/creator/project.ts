import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { writeJson } from "../folders";

/** The release of Creator whose formats these tools write. */
export const CREATOR_VERSION = "3.8.8";

export const DESIGN_RESOLUTION = { width: 1280, height: 720 };

/** What the framework needs, and what most 2D games add. Native builds have no WebSocket without its module. */
const MODULES =
  "2d affine-transform animation audio base gfx-webgl gfx-webgl2 graphics legacy-pipeline mask profiler rich-text tween ui websocket".split(
    " ",
  );

/** The settings panel shows a module as ticked unless it is told otherwise. */
const LEFT_OUT =
  "3d custom-pipeline dragon-bones intersection-2d light-probe marionette particle particle-2d physics physics-2d primitive procedural-animation skeletal-animation spine terrain tiled-map video webview".split(
    " ",
  );

/** What a project adds to the compiler options that the editor writes. */
export const COMPILER_OPTIONS = { lib: ["ES2020", "DOM"], preserveSymlinks: true, skipLibCheck: true };

function engineSettings(): object {
  const cache = {
    ...Object.fromEntries([...MODULES, ...LEFT_OUT].map((name) => [name, { _value: MODULES.includes(name) }])),
    "render-pipeline": { _value: true, _option: "legacy-pipeline" },
  };
  const noDeprecatedFeatures = { value: false, version: "" };
  const defaultConfig = { name: "Default Config", cache, flags: {}, includeModules: MODULES, noDeprecatedFeatures };
  const graphics = { pipeline: "legacy-pipeline", "custom-pipeline-post-process": false };
  return { __version__: "1.0.12", modules: { configs: { defaultConfig }, globalConfigKey: "defaultConfig", graphics } };
}

/** Writes all of a project but its assets. */
export function writeProject(folder: string, name: string): void {
  const files = {
    "package.json": { name, uuid: randomUUID(), type: "2d", creator: { version: CREATOR_VERSION } },
    "tsconfig.json": { extends: "./temp/tsconfig.cocos.json", compilerOptions: COMPILER_OPTIONS },
    ".creator/default-meta.json": { image: { type: "sprite-frame" } },
    "settings/v2/packages/builder.json": { __version__: "1.3.9" },
    "settings/v2/packages/engine.json": engineSettings(),
    "settings/v2/packages/project.json": {
      __version__: "1.0.6",
      // Fitting both would leave black bars. The canvas takes the display's shape, and the app fits its screens to that.
      general: { designResolution: { ...DESIGN_RESOLUTION, fitWidth: false, fitHeight: true } },
      script: { preserveSymlinks: true },
    },
  };
  for (const [path, json] of Object.entries(files)) writeJson(join(folder, path), json);
}
