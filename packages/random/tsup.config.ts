import { readFileSync } from "node:fs";
import { packageBuild } from "../../tsup.package";

const seedrandom = readFileSync("node_modules/seedrandom/seedrandom.js", "utf8");

// seedrandom is CommonJS. Its one small generator is taken in as a module, which spares each game's bundle the glue.
export default packageBuild({
  noExternal: [/^seedrandom\//],
  banner: { js: `// Includes tychei.js of seedrandom.\n${seedrandom.slice(0, seedrandom.indexOf("*/") + 2)}` },
  esbuildPlugins: [
    {
      name: "tychei-as-module",
      setup(build) {
        build.onLoad({ filter: /tychei\.js$/ }, ({ path }) => ({
          contents: `const module = { exports: {} };\n${readFileSync(path, "utf8")}\nexport default module.exports;`,
        }));
      },
    },
  ],
});
