import { existsSync } from "node:fs";
import { join } from "node:path";
import { FRAME_ID, uuidOf } from "../creator/meta";
import { writePrefab } from "../creator/prefab";
import { DESIGN_RESOLUTION } from "../creator/project";
import { compressUuid } from "../creator/uuid";
import { kitOf } from "./kit";
import { LAYOUTS } from "./layouts";

/** Gives a framework each screen's prefab that it lacks. Its scripts and images must have their metas. */
export function writeScreens(framework: string): void {
  const ui = (path: string) => join(framework, "ui", path);
  const kit = kitOf({
    skinned: compressUuid(uuidOf(ui("skinned.ts"))),
    slot: compressUuid(uuidOf(ui("slot.ts"))),
    box: `${uuidOf(ui("default/common/box.png"))}@${FRAME_ID}`,
    logo: `${uuidOf(ui("default/login/logo.png"))}@${FRAME_ID}`,
  });
  for (const [name, layout] of Object.entries(LAYOUTS)) {
    const file = ui(`default/screens/${name}.prefab`);
    const root = kit.group(name, [0, 0, DESIGN_RESOLUTION.width, DESIGN_RESOLUTION.height], layout(kit));
    if (!existsSync(file)) writePrefab(file, root);
  }
}
