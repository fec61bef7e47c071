import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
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

// Shortening goes by name alone, so it would also turn a string's `search` or an engine's `update` into something else.
test.for(Object.entries(INTERNAL_MEMBERS))("no member that %s shortens is somebody else's", ([name, members]) => {
  const root = fileURLToPath(new URL("../../../", import.meta.url));
  const own = join(root, "packages", name, "src");
  const parse = (file) =>
    ts.parseJsonConfigFileContent(ts.readConfigFile(file, ts.sys.readFile).config, ts.sys, dirname(file));
  const configs = [join(root, "tsconfig.json"), join(own, "../tsconfig.cc.json")].filter(existsSync).map(parse);
  const names = new Set(members.split(/\s+/));
  const [uses, foreign] = [new Set(), new Set()];
  for (const { fileNames, options } of configs) {
    const files = fileNames.filter((file) => file.startsWith(own) && !file.endsWith(".test.ts"));
    const program = ts.createProgram(files, options);
    const checker = program.getTypeChecker();
    function ownerOf({ parent }) {
      if (ts.isPropertyAccessExpression(parent)) return checker.getTypeAtLocation(parent.expression);
      if (ts.isBindingElement(parent)) return checker.getTypeAtLocation(parent.parent);
      if (ts.isObjectLiteralExpression(parent.parent)) return checker.getContextualType(parent.parent);
      return ts.isClassElement(parent) ? checker.getTypeAtLocation(parent.parent).getBaseTypes()?.[0] : undefined;
    }
    function visit(node) {
      const isMember = ts.isIdentifier(node) && (node.parent.propertyName ?? node.parent.name) === node;
      const owner = isMember && names.has(node.text) && ownerOf(node);
      const member = owner && checker.getApparentType(owner.getNonNullableType()).getProperty(node.text);
      if (member) uses.add(node.text);
      if (member?.declarations?.some((declared) => !declared.getSourceFile().fileName.startsWith(own)))
        foreign.add(`${node.text} in ${node.getSourceFile().fileName}`);
      ts.forEachChild(node, visit);
    }
    for (const file of files) visit(program.getSourceFile(file));
  }
  expect(uses.size).toBeGreaterThan(names.size / 2);
  expect([...foreign]).toEqual([]);
});
