import { buildBin } from "../../tsup.bin";
import { ON_NODE, packageBuild } from "../../tsup.package";

export default packageBuild({ ...ON_NODE, onSuccess: () => buildBin(".", "dist", "main.js") }, { main: "src/main.ts" });
