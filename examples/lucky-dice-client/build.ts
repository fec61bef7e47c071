import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** Bundles the web client into a folder of static files. */
export async function buildClient(outdir: string): Promise<void> {
  await build({
    entryPoints: ["index.html", "main.ts", "style.css", "clover.svg"].map((file) => here(`web/${file}`)),
    loader: { ".html": "copy", ".svg": "copy" },
    external: ["./clover.svg"],
    tsconfig: here("../../tsconfig.json"),
    bundle: true,
    format: "esm",
    target: "es2020",
    sourcemap: true,
    outdir,
  });
}

if (process.argv[1] === here("build.ts")) await buildClient(here("dist"));
