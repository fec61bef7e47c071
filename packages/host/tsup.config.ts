import { ON_NODE, packageBuild } from "../../tsup.package";

export default packageBuild(ON_NODE);
