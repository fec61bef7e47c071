import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { SKIN_CONTRACT } from "./contract";

function section(kind, heading, intro, columns) {
  const cells = {
    Name: ({ name }) => `\`${name}\``,
    Default: (entry) => `\`${entry.default}\``,
    Meaning: ({ about }) => about,
  };
  const rows = SKIN_CONTRACT.filter((entry) => entry.kind === kind).map((entry) =>
    columns.map((column) => cells[column](entry)),
  );
  const lines = [columns, columns.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`);
  return `## ${heading}\n\n${intro}\n\n${lines.join("\n")}\n`;
}

test("docs/skin-contract.md is this list; vitest's --update writes it", async () => {
  const all = ["Name", "Default", "Meaning"];
  const page = [
    "# The skin contract\n",
    "All that a game may change about the platform's screens. [Skinning](cocos.md#skinning) shows how. Removing or\nrenaming an entry is a breaking change.\n",
    "<!-- Generated from packages/cocos-adapter/src/ui/contract.ts by: npx vitest run contract.test --update -->\n",
    section("color", "Colours", "Written `#rrggbb` or `#rrggbbaa`.", all),
    section("size", "Sizes", "From 0 to 1000, in points of a 1280 × 720 screen that is scaled to fit the canvas.", all),
    section("text", "Texts", "A `{blank}` is filled in when the text is shown.", ["Name", "Default"]),
    section(
      "asset",
      "Logical paths",
      "Only `login/logo` has a default. The rest are drawn from code until a game supplies them.",
      ["Name", "Meaning"],
    ),
    section("slot", "Slots", "Each takes a prefab, or a function that builds on a node of that size.", [
      "Name",
      "Meaning",
    ]),
  ];
  await expect(page.join("\n")).toMatchFileSnapshot("../../../../docs/skin-contract.md");
});

test("each entry is listed once, and some screen uses it", () => {
  const folder = new URL("../cc/", import.meta.url);
  const source = readdirSync(folder)
    .filter((file) => !file.endsWith(".test.ts"))
    .map((file) => readFileSync(new URL(file, folder), "utf8"))
    .join("");
  const names = SKIN_CONTRACT.map(({ name }) => name);
  const composed = /^(color\.secondary|common\/button-.*|text\.(re)?connecting)$/;
  expect(new Set(names).size).toBe(names.length);
  expect(names.filter((name) => !composed.test(name) && !source.includes(`"${name}"`))).toEqual([]);
});
