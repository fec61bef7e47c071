import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { INTERNAL_MEMBERS } from "../../../tsup.package";

test.for(Object.entries(INTERNAL_MEMBERS))(
  "no member that %s shortens is in its published types",
  ([name, members]) => {
    const dist = new URL(`../../${name}/dist/`, import.meta.url);
    const types = readdirSync(dist)
      .filter((file) => file.endsWith(".d.ts"))
      .map((file) => readFileSync(new URL(file, dist), "utf8"))
      .join("\n");
    const declared = new Set(Array.from(types.matchAll(/^ +(?:readonly )?(\w+)\??[:(<]/gm), ([, member]) => member));
    expect(declared).toContain(name === "cocos-adapter" ? "message" : "path");
    expect(members.split(/\s+/).filter((member) => declared.has(member))).toEqual([]);
  },
);
