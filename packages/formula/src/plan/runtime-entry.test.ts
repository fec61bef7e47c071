import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { expect, it } from "vitest";

async function inputsOf(entry) {
  const entryPoints = [fileURLToPath(new URL(entry, import.meta.url))];
  const { metafile } = await build({
    entryPoints,
    bundle: true,
    write: false,
    metafile: true,
    format: "esm",
    logLevel: "silent",
  });
  return Object.keys(metafile.inputs).join("\n");
}

it("keeps zod out of the runtime entry", async () => {
  expect(await inputsOf("../plan.ts")).toContain("/zod/");
  expect(await inputsOf("../plan-runtime.ts")).not.toContain("/zod/");
});

it("keeps plans out of a dice game", async () => expect(await inputsOf("../index.ts")).not.toContain("/plan/"));
