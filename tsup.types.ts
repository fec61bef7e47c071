import { defineConfig } from "tsup";
import { libraries } from "./tsup.config";

// The types of the package that a git URL installs. They take far longer than its code, so `npm start` leaves them out.
export default defineConfig({
  entry: Object.fromEntries(libraries),
  outDir: "dist/lib",
  format: "esm",
  // npm installs only the root's dependencies, so the types of the packages' own are not there to check against.
  dts: { only: true, compilerOptions: { noCheck: true } },
});
