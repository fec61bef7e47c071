import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type Metafile } from "esbuild";

const root = fileURLToPath(new URL(".", import.meta.url));

/** Else zod tries `eval` as it loads, and Firefox reports the page's refusal as an error. */
const NO_EVAL = "globalThis.__zod_globalConfig = { jitless: true };";

/** The licence of every package that went into the bundle, as their terms ask. */
function licencesOf({ inputs }: Metafile): string {
  const folders = Object.keys(inputs).flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []);
  const notices = Array.from(new Set(folders), (relative) => {
    const folder = resolve(root, relative);
    const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), "utf8").trim() : ""}\n`;
  });
  return ["The playground's scripts hold these packages.\n", ...notices.sort()].join(`\n${"-".repeat(80)}\n`);
}

/** Bundles the playground's page, its worker and its styles from the sources. */
export async function buildPage(folder: string = join(root, "assets/generated/playground")): Promise<void> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: {
      page: "src/page/main.ts",
      worker: "src/page/odds/worker.ts",
      style: "src/page/style/page.css",
      index: "src/page/index.html",
    },
    loader: { ".html": "copy" },
    outdir: folder,
    tsconfig: join(root, "../../tsconfig.json"),
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    legalComments: "none",
    banner: { js: `// Other people's packages are in here: see LICENSES.txt.\n${NO_EVAL}` },
    metafile: true,
    write: false,
  });
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "LICENSES.txt"), licencesOf(metafile));
  for (const { path, contents } of outputFiles) writeFileSync(path, contents);
}
