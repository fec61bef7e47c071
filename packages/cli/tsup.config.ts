import { packageBuild } from "../../tsup.package";

export default packageBuild({ platform: "node", shims: true }, { main: "src/main.ts" });
