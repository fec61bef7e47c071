// Copies the example game into assets/generated/, so that the repository holds it once and the package ships it.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { writeAtomic } from "@dice/files";

const examples = fileURLToPath(new URL("../../examples", import.meta.url));
const generated = fileURLToPath(new URL("./assets/generated/cocos", import.meta.url));

function copy(from: string, to: string): void {
  const content = readFileSync(from);
  mkdirSync(dirname(to), { recursive: true });
  if (!existsSync(to) || !readFileSync(to).equals(content)) writeAtomic(to, content);
}

for (const file of ["games/lucky-dice.json", "games/lucky-dice-deluxe.yaml", "lucky-dice-client/pay-table.yaml"]) {
  copy(join(examples, file), join(generated, basename(file)));
}
for (const folder of ["game", "cc"]) {
  const [from, to] = [join(examples, "lucky-dice-client", folder), join(generated, "lucky-dice", folder)];
  const scripts = readdirSync(from).filter((name) => /(?<!\.test)\.ts$/.test(name));
  for (const name of scripts) copy(join(from, name), join(to, name));
  for (const name of readdirSync(to)) if (name.endsWith(".ts") && !scripts.includes(name)) rmSync(join(to, name));
}
