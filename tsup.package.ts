import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Options } from "tsup";

/** A package's entries, read from its `exports`: `./x` is built from `src/x.ts` or `src/x/index.ts`. */
export function entriesOf(packageDir: string): Record<string, string> {
  const manifest: { exports: object } = JSON.parse(readFileSync(join(packageDir, "package.json"), "utf8"));
  const names = Object.keys(manifest.exports)
    .filter((subpath) => !subpath.endsWith(".json"))
    .map((subpath) => (subpath === "." ? "index" : subpath.slice(2)));
  return Object.fromEntries(
    names.map((name) => {
      const file = join(packageDir, "src", `${name}.ts`);
      return [name, existsSync(file) ? file : join(packageDir, "src", name, "index.ts")];
    }),
  );
}

/** The build of one package: ESM and CommonJS with types. `extraEntries` are files that nobody imports, such as workers. */
export function packageBuild(options: Options = {}, extraEntries: Record<string, string> = {}): Options {
  const entries = entriesOf(".");
  return {
    entry: { ...entries, ...extraEntries },
    format: ["esm", "cjs"],
    dts: { entry: entries },
    platform: "neutral",
    target: "es2020",
    tsconfig: "../../tsconfig.json",
    removeNodeProtocol: false,
    splitting: true,
    clean: true,
    ...options,
  };
}

/** For a package that runs on Node. `treeshake` has Rollup write the CommonJS, which keeps `import()` and does not make it a `require`. */
export const ON_NODE: Options = { platform: "node", shims: true, treeshake: true };

/**
 * Members that never leave their package. Its build shortens them, which a game's own minifier cannot know that it may.
 * None may stand in a published type, or be read by its name as text.
 */
export const INTERNAL_MEMBERS = {
  core: `compiler pendingUsage pendingCount narrowed numberAs apart child unsaid shared suggestions declaredSets parser
    declare declareFaces declareCounter claim claims byName columns chooses refusal stepped ending
    cause terms extension begin`,
  formula: "aSlot bSlot aConstant bConstant opcode instructions arity",
  "cocos-adapter": `takeSeat stores update session calls context onGame onNotice dispatch define abort opened lost
    received refuse variables paths users found loads placeholders search skin dress sprite options listener mount stage
    stopTheme undo erase stops`,
};

/** The build of a package that games ship. It also writes constants out where they are used. */
export function shortening(members: string): Options {
  return {
    minifySyntax: true,
    define: { "Number.NaN": "NaN", "Number.POSITIVE_INFINITY": "Infinity" },
    esbuildOptions(options) {
      options.mangleProps = new RegExp(`^(${members.split(/\s+/).join("|")})$`);
    },
  };
}
