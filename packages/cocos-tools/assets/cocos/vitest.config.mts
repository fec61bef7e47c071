import { defineConfig } from "vitest/config";

// Tests stand beside assets/, since Creator builds every script in it into the game.
export default defineConfig({
  test: { include: ["*/tests/**/*.{spec,test}.ts", "games/*/tests/**/*.{spec,test}.ts"] },
  // A project's tsconfig.json extends a file that only the editor writes, so none is read.
  esbuild: { tsconfigRaw: "{}" },
});
