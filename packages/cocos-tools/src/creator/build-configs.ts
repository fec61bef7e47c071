import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { writeJson } from "../folders";
import { uuidOf } from "./meta";

/** By platform, what differs from Creator's defaults. The screens are laid out for a phone on its side. */
const PLATFORMS = {
  "web-mobile": { orientation: "landscape" },
  wechatgame: { orientation: "landscape" },
  android: { orientation: { landscapeLeft: true, landscapeRight: true, portrait: false, upsideDown: false } },
};

/**
 * Gives a project each release build's settings that it lacks, in the form that the Build panel imports and
 * `--build configPath=` reads. The panel's own copy is in profiles/, which is each user's and not in git.
 */
export function writeBuildConfigs(project: string, scene: string): void {
  const uuid = uuidOf(scene);
  const url = `db://${relative(project, scene).replaceAll("\\", "/")}`;
  for (const [platform, options] of Object.entries(PLATFORMS)) {
    const file = join(project, "build-configs", `${platform}.json`);
    if (existsSync(file)) continue;
    writeJson(file, {
      platform,
      taskName: platform,
      outputName: platform,
      buildPath: "project://build",
      debug: false,
      md5Cache: platform !== "android",
      startScene: uuid,
      scenes: [{ url, uuid }],
      packages: { [platform]: options },
    });
  }
}
