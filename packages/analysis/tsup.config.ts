import { packageBuild } from "../../tsup.package";

export default packageBuild({ platform: "node", shims: true }, { "simulation-worker": "src/simulation-worker.ts" });
